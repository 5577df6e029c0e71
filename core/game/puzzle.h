#pragma once

#include "core/game/dealer.h"
#include "core/game/options.h"

namespace gavestan {

enum class Grade : std::uint8_t { Easy, Medium, Hard, Hardest };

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

    bool operator==(const Puzzle&) const = default;
};

} // namespace gavestan
