#pragma once

#include "core/session/player.h"
#include "ui/kit/canvas.h"
#include "ui/present/goal_standing.h"
#include "ui/shell/actions.h"

namespace gavestan {

/// What the window needs of whatever fills it below the bar. Every screen is a widget too.
class Screen {
public:
    virtual ~Screen() = default;

    QWidget& widget() { return dynamic_cast<QWidget&>(*this); }

    virtual Phrase title() const = 0;
    virtual QColor barColour() const { return colour::bar; }
    /// All who are playing on it. While they share a language of their own, the whole window is in that.
    virtual Players audience() const { return {}; }
    /// The one of them whose turn it is.
    virtual std::optional<Player> addressee() const { return std::nullopt; }
    /// Whom the bar is for, and a dialog that opens now.
    virtual TextPreferences reader() const { return {}; }
    /// The bar shows them.
    virtual GoalStandings goals() const { return {}; }
    /// The commands that it has, besides those of the whole window.
    virtual QList<CommandOffer> commands() { return {{Command::Home}}; }

    /// What has the keys while no dialog is open.
    virtual Canvas& keyCanvas() = 0;
    /// Does what Escape does.
    virtual void backOut() {}
    /// Takes a digit that was typed while the focus was in the bar.
    virtual void takeDigit(QKeyEvent& /*event*/) {}

    /// Anybody may come to look now.
    virtual void hideSecrets() {}
    /// Whether a dialog of the window, or another screen, lies over it, or the window is minimised.
    virtual void setCovered(bool /*isCovered*/) {}
};

} // namespace gavestan
