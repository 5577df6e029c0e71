#pragma once

#include "ui/progress/story.h"

namespace gavestan::tale {

// What a stop can ask of the traveller or, on the way home, of the travellers' side.

Goal win();
/// In points or in cows, whichever the game counts.
Goal winByPoints(int lead);
Goal winByCows(int lead);

// Bandida
Goal score(int points);
Goal getGoldenCows(int count);
Goal lassoAGoldenCow();
Goal baitALasso();

// Unexploded Cow
Goal blowUp(int piles);
Goal defuse();
Goal winARoundWith(int total);
Goal winARoundWithTwoCards();
Goal winWithoutBlowingUp();

/// Of a puzzle stop: its own puzzle, and then fresh ones, since a puzzle that has been seen is no test.
std::array<Goal, goalsAtAStop> puzzleGoals(const PuzzleKey& own);

} // namespace gavestan::tale
