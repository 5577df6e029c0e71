#pragma once

#include "core/game/played_game.h"

#include <QDate>

namespace gavestan {

/// All that it takes to make a puzzle again. Records hold these, so a key must go on giving the same puzzle.
struct PuzzleKey {
    const GameKind* kind = nullptr;
    Grade grade = Grade::Easy;
    std::uint32_t seed = 0;
    Sky sky = Sky::Clear;

    auto operator<=>(const PuzzleKey&) const = default;
};

struct PosedPuzzle {
    /// The key's game must have puzzles.
    explicit PosedPuzzle(const PuzzleKey& key);

    /// The game as the solver finds it.
    PlayedGame position() const;

    const GameKind* kind;
    Puzzle puzzle;
};

/// The Iranian week begins on Saturday, and its day of rest has the hardest puzzle.
int daysSinceSaturday(QDate date);
Grade gradeOn(QDate date);

/// It comes from the date alone. The first two games take turns, so a third would change no day's puzzle.
PuzzleKey puzzleOn(QDate date);

/// By the computer's clock, unless a test has set the day.
QDate today();
void pretendTodayIs(QDate date);

} // namespace gavestan
