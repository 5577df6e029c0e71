#pragma once

#include "ui/kit/carpet_screen.h"
#include "ui/parts/traveller.h"
#include "ui/shell/screen.h"

namespace gavestan {

/// A screen that shows one person's progress, and follows it and the choice of person.
class SoloScreen : public CarpetScreen, public Screen {
    Q_OBJECT

public:
    SoloScreen(const Shell& shell, const ProgressKeeper& progress, const QString& countArt);

    TravellerButton& travellerButton() const { return *m_traveller; }

    TextPreferences reader() const override { return traveller().textPreferences; }
    Canvas& keyCanvas() override { return *this; }
    void backOut() override { m_shell.actions[Command::Home]->trigger(); }

protected:
    Person traveller() const { return m_shell.settings.traveller(); }
    /// Empty until the games have been read.
    const std::optional<PersonProgress>& personProgress() const { return m_personProgress; }

    virtual void showProgress() = 0;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Shell& m_shell;
    const ProgressKeeper& m_progress;
    TravellerButton* m_traveller;
    std::optional<PersonProgress> m_personProgress;
};

} // namespace gavestan
