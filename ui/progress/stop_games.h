#pragma once

#include "ui/progress/story.h"

namespace gavestan {

/// The company, which the stop must be fitted to, and its animals. Nobody has clovers but these: they are a
/// lone traveller's head start or, on the way home, what the animals ease off for.
Players playersAtStop(const Stop& stop, QList<Player> company, Clovers clovers);

/// The people who have `travellersSeat` or a chair on its side.
QList<Player> travellersIn(const Players& players);

/// The stop must be no puzzle.
LoadedGame gameAt(const Stop& stop, const Players& players, DealNumber deal, BotSeed seed);
/// The same, with one of the stop's own deals.
LoadedGame dealAt(const Stop& stop, const Players& players, Random& random);

/// A puzzle stop's puzzle for the first star that is still to be earned.
PuzzleKey nextPuzzleAt(const Stop& stop, Stars earned, std::uint32_t freshSeed);
/// Which of the stop's goals this puzzle is set for, counted from 0.
std::size_t goalOfPuzzle(const Stop& stop, const PuzzleKey& puzzle);

/// The stop that a record names, fitted to its people, if it is really that stop's game. Otherwise null.
const Stop* stopOf(const Record& record);

/// What a finished game earns at its stop. With help of any kind, that is the first star at most.
Stars starsEarned(const Record& record, const AnyView& allCardsUp);
bool hadHelp(const Record& record);

} // namespace gavestan
