#pragma once

#include "core/game/puzzle.h"
#include "core/game/random.h"

namespace gavestan::bandida {

/// Late in a two-seat Family game, one move is sure to win and the other is sure to lose, and the first is
/// not the obvious one. No bot has a hand in it, so that tuning a bot changes no day's puzzle.
Puzzle makePuzzle(Grade grade, Random& random);

} // namespace gavestan::bandida
