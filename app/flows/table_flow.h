#pragma once

#include "ui/modes/puzzle_at_table.h"
#include "ui/screens/play/play_screen.h"

namespace gavestan {

/// What a game has that may have a lesson of its own.
struct Novelties {
    bool weather = false;
    bool sides = false;
};

/// Puts games, lessons and puzzles on the table, for all the flows, and tells each what comes of its own.
class TableFlow : public QObject {
public:
    /// What the table's requests lead to, for one kind of play.
    struct Sequel {
        std::function<void()> showEnding;
        /// With none, the game is restarted.
        std::function<void()> playAgain{};
        /// With none, the coach gives it.
        std::function<void()> giveHint{};
        /// Called once for each game, when its last move is made.
        std::function<void()> noteResult{};
    };

    explicit TableFlow(const Shell& shell);

    PlayScreen& screen() const { return *m_screen; }
    GameSession& session() const { return *m_screen->session(); }

    /// In place of any game that is there.
    void play(LoadedGame game, const Players& players, std::shared_ptr<const TableMode> mode, Sequel sequel);
    /// Clears the table, and shows another screen.
    void leaveFor(Screen& kept);

    /// Of several people, it first asks who learns. `realGame` is what the lesson's end leads to.
    void playLesson(const GameKind& kind, const Lesson& lesson, const QList<Player>& people,
                    const std::function<void()>& realGame);
    /// Offers the game's lesson and then those of its novelties, each only once. After a refusal, the rest
    /// wait for a later game.
    void offerLessonsBefore(const GameKind& kind, Novelties novelties, const QList<Player>& people,
                            const std::function<void()>& realGame);

    /// `leave` is the way back to where it was chosen.
    void playPuzzle(const PuzzleAtTable::Setting& setting, const Player& solver,
                    const Dialog::ButtonSpec& leave, const std::function<void()>& showSolved);

private:
    using Puzzle = std::shared_ptr<PuzzleAtTable>;

    /// A lesson, and the people who may want it.
    struct Course {
        const GameKind* kind = nullptr;
        const Lesson* lesson = nullptr;
        QList<Player> people;
        std::function<void()> realGame;
    };

    void teach(const Course& course, const Player& learner);
    void offerLesson(const Phrase& title, const Phrase& message, const Course& course,
                     const std::function<void()>& skip);
    void showHint(const Puzzle& puzzle);
    void showFailure(const Puzzle& puzzle, const Dialog::ButtonSpec& leave);
    Dialog::ButtonSpec answerButton(const Puzzle& puzzle);

    const Shell& m_shell;
    PlayScreen* m_screen;
    Sequel m_sequel;
};

} // namespace gavestan
