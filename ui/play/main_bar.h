#pragma once

#include "ui/shell/top_bar.h"

#include <array>

namespace gavestan {

/// The top bar with all of its buttons, and the keys that press them.
class MainBar : public TopBar {
    Q_OBJECT

public:
    /// From the far end of the bar.
    enum class Tool : std::uint8_t {
        Language,
        Settings,
        Sound,
        Players,
        Open,
        Pause,
        Save,
        Log,
        Rules,
        Review,
        Redo,
        Undo,
        Hint,
        ShowAgain
    };
    enum class Page : std::uint8_t { Home, Table, Lesson, Replay, Book };

    /// What the game on the table allows.
    struct Offer {
        bool hasHint = false;
        bool canHint = false;
        bool hasUndo = false;
        bool canUndo = false;
        bool canRedo = false;
        bool canShowAgain = false;
    };

    explicit MainBar(QWidget* window);

    Button* button(Tool tool) const { return m_tools.at(static_cast<std::size_t>(tool)); }
    void showTools(Page place, Offer offer);
    void setMuted(bool isMuted) const;

    /// Runs `action` on any of these keys. `KeysDialog` lists them.
    void addShortcut(const QList<QKeySequence>& keys, const std::function<void()>& action);

private:
    std::array<Button*, static_cast<std::size_t>(Tool::ShowAgain) + 1> m_tools{};
};

} // namespace gavestan
