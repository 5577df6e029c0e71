#pragma once

#include "ui/kit/carpet_screen.h"
#include "ui/parts/traveller.h"
#include "ui/progress/progress_keeper.h"
#include "ui/shell/screen.h"

namespace gavestan {

/// A screen that shows the progress of whoever is playing, and follows it and the choice of them.
class SoloScreen : public CarpetScreen, public Screen {
    Q_OBJECT

public:
    SoloScreen(const Shell& shell, const ProgressKeeper& progress, const QString& countArt);

    TravellerButton& travellerButton() const { return *m_traveller; }

    Players audience() const override { return whoPlays(); }
    TextPreferences reader() const override { return commonTextPreferences(whoPlays()); }
    /// One person, unless a screen is for more.
    virtual Players whoPlays() const { return Players({Player::of(m_shell.settings.traveller())}); }
    virtual void askWhoPlays() { askWhoTravels(m_shell); }
    /// Asks once in a run, if more people are here than it has room for.
    virtual void makeSureWhoPlays();
    Canvas& keyCanvas() override { return *this; }
    void backOut() override { m_shell.actions[Command::Home]->trigger(); }

protected:
    const Shell& shell() const { return m_shell; }
    /// The first of those who play.
    Player traveller() const { return whoPlays()[Seat{0}]; }
    /// Null until the games have been read.
    const Progress* progress() const { return m_progress.isRead() ? &m_progress.progress() : nullptr; }
    const std::optional<PersonProgress>& personProgress() const { return m_personProgress; }

    virtual void showProgress() = 0;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

    bool mustAskWhoPlays();

private:
    void refresh();

    const Shell& m_shell;
    const ProgressKeeper& m_progress;
    TravellerButton* m_traveller;
    bool m_hasAsked = false;
    std::optional<PersonProgress> m_personProgress;
};

} // namespace gavestan
