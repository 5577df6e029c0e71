#pragma once

#include "core/game/puzzle.h"

namespace gavestan::unexploded_cow {

/// The solver leads a challenge of a Family game, and needs one more cow. Against the rivals' piles only one
/// choice of cards wins, and it is not the whole hand. Under a week, it is not a sunny day's answer. No bot
/// has a hand in it, so that tuning a bot changes no day's puzzle.
const PuzzleRules& puzzles();

} // namespace gavestan::unexploded_cow
