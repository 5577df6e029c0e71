#pragma once

#include "core/game/dealer.h"
#include "core/game/options.h"
#include "core/game/random.h"
#include "core/game/view.h"

#include <memory>

namespace gavestan {

enum class Grade : std::uint8_t { Easy, Medium, Hard, Hardest };

/// Whether a puzzle is set under a week, and turns on it.
enum class Sky : std::uint8_t { Clear, Changing };

inline constexpr Seat solversSeat{0};

/// A position with one right answer, which follows from what is on the table. `solversSeat` is to move.
struct Puzzle {
    Options options;
    int seatCount = 0;
    DealNumber deal{};
    /// The moves that led to it.
    std::vector<AnyMove> moves{};
    /// In a game with secrets, the cards that each rival is going to play, which the solver may see.
    PerSeat<std::vector<AnyMove>> shownCards{};
    /// One move, or cards in any order.
    std::vector<AnyMove> solution{};
    Week week{};
    /// The weather in which the solver is asked.
    Weather today = Weather::Sun;

    bool showsCards() const { return shownCards != PerSeat<std::vector<AnyMove>>(); }
    bool operator==(const Puzzle&) const = default;
};

/// How one game makes its puzzles, and how they are played out. Each view is of the puzzle's game.
class PuzzleRules {
public:
    virtual ~PuzzleRules() = default;

    virtual Puzzle make(Grade grade, Sky sky, Random& random) const = 0;
    /// What the solver should choose now. Empty once nothing is sure to win.
    virtual std::vector<AnyMove> answer(const Puzzle& puzzle, const AnyView& solvers) const = 0;
    /// Whether it has been solved or failed, which can be before the game's end.
    virtual bool isDecided(const Puzzle& /*puzzle*/, const AnyView& view) const { return view.isOver(); }

    /// The next move of a rival whose cards are shown.
    virtual AnyMove shownMove(const Puzzle& /*puzzle*/, const AnyView& rivals) const {
        return rivals.legal.front();
    }
    /// The game as if the rivals had played their shown cards at the start, face up.
    virtual std::shared_ptr<const AnyView> withCardsShown(const Puzzle& /*puzzle*/,
                                                          std::shared_ptr<const AnyView> view) const {
        return view;
    }
};

} // namespace gavestan
