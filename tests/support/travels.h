#pragma once

#include "tests/support/app_fixture.h"
#include "ui/progress/story.h"

namespace gavestan::test {

// The Journey and the puzzles, for the tests and the tour.

/// Writes games into the data folder that give the traveller the first star of each of the first `stopCount`
/// stops, and often more. The window finds them when it next shows the home screen.
void travel(const AppFixture& app, std::size_t stopCount);
/// The same for a game at one stop that earns no star.
void loseAt(const AppFixture& app, const Stop& stop, std::uint64_t seed);
/// The same for wins at the first stops of the way home, by the present company.
void travelHome(const AppFixture& app, std::size_t stopCount);
/// The same for a day's puzzle.
void solveOn(const AppFixture& app, QDate day);

/// A try that follows the puzzle's answer to its end.
LoadedGame solved(const PuzzleTry& attempt, const Player& solver);

/// These play the puzzle that is on the table to its end, with the mouse.
void answerRightly(const AppFixture& app);
void answerWrongly(const AppFixture& app);
/// Plays a game to its end as a bot would, with the mouse.
void playWell(const AppFixture& app, Level level = strongestLevel);

} // namespace gavestan::test
