#pragma once

#include "core/session/puzzle_mode.h"
#include "ui/kit/dialog.h"
#include "ui/play/mode_ui.h"

namespace gavestan {

/// A puzzle on the table: its hint, its answer, and another try after a wrong one.
class PuzzleUi : public QObject, public ModeUi {
    Q_OBJECT

public:
    /// What a puzzle is part of.
    struct Setting {
        PuzzleTry first;
        std::optional<StopNumber> stop{};
        Character host{};
        Phrase name;
        /// The way back to where it was chosen.
        Dialog::ButtonSpec leave;
    };

    PuzzleUi(Setting setting, PlayScreen& screen);

    Players playersWith(Player solver) const;
    LoadedGame opening(const Players& players) const;

    std::shared_ptr<const GameMode> mode() const override { return m_mode; }
    Phrase title(const GameSession& session) const override;
    /// With the rivals' cards shown, the unseen ones do not matter, and the adding is the solver's to do.
    std::optional<bool> memoryAids() const override { return !m_mode->puzzle().showsCards(); }
    std::optional<Guidance> guidanceFor(const MoveRequest& request) const override;
    void giveHint(GameSession& session) override;
    LoadedGame freshGame(const GameSession& session) const override;
    void showEnding(PlayScreen& screen) override;
    void playAgain(PlayScreen& screen) override;

signals:
    /// Whoever set the puzzle shows how it ends.
    void solved();

private:
    enum class Aid : std::uint8_t { None, Hint, Answer };

    Dialog::ButtonSpec answerButton();
    QString hostsArt() const;

    Setting m_setting;
    PlayScreen& m_screen;
    std::shared_ptr<const PuzzleMode> m_mode;
    Aid m_aid = Aid::None;
};

} // namespace gavestan
