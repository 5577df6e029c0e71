#pragma once

#include "ui/journey/traveller.h"
#include "ui/kit/carpet_screen.h"
#include "ui/shell/screen.h"

namespace gavestan {

/// A screen that shows one person's progress, and follows it and the choice of person.
class SoloScreen : public CarpetScreen, public Screen {
    Q_OBJECT

public:
    SoloScreen(const Shell& shell, const ProgressKeeper& progress, const QString& countArt);

    TravellerButton& travellerButton() const { return *m_traveller; }

    TextPreferences reader() const override { return traveller().textPreferences; }
    QList<CommandOffer> commands() const override { return {{Command::Home}}; }
    Canvas& keyCanvas() override { return *this; }
    void backOut() override { m_shell.actions[Command::Home]->trigger(); }

protected:
    Person traveller() const { return m_shell.settings.traveller(); }
    /// Empty until the games have been read.
    const std::optional<Deeds>& deeds() const { return m_deeds; }

    virtual void showDeeds() = 0;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Shell& m_shell;
    const ProgressKeeper& m_progress;
    TravellerButton* m_traveller;
    std::optional<Deeds> m_deeds;
};

} // namespace gavestan
