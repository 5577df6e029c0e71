#pragma once

#include "core/game/puzzle.h"

namespace gavestan::bandida {

/// Late in a two-seat Family game, one move is sure to win and the other is sure to lose, and the first is
/// not the obvious one. Under a week that is the weather's doing, and neither rests on who got there first.
/// No bot has a hand in it, so that tuning a bot changes no day's puzzle.
const PuzzleRules& puzzles();

} // namespace gavestan::bandida
