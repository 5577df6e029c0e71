#pragma once

#include "core/game/played_game.h"

#include <QDate>

namespace gavestan {

struct DailyPuzzle {
    const GameKind* kind = nullptr;
    Puzzle puzzle;

    /// The game as the solver finds it.
    PlayedGame position() const;
};

/// The Iranian week begins on Saturday, and its day of rest has the hardest puzzle.
Grade gradeOn(QDate date);

/// It comes from the date alone. The first two games take turns, so a third would change no day's puzzle.
DailyPuzzle puzzleOn(QDate date);

} // namespace gavestan
