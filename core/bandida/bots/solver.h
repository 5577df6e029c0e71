#pragma once

#include "core/bandida/bots/situation.h"
#include "core/game/decision.h"

#include <optional>
#include <vector>

namespace gavestan::bandida {

/// Chances closer than this differ only by rounding: a true difference is at least 1 in 16!/4!.
inline constexpr double rounding = 1e-13;

/// The mover's exact chance after each legal move, when every seat plays for its own best chance and
/// makes the `naturalMove` where both are equal.
///
/// Two seats with last call are always solved, and that work is kept for later moves and games, on any
/// thread; under weather, from the second turn on. Any other table is solved only if little of the game is
/// left, which depends on the position alone.
std::optional<std::vector<Chance<Move>>> solve(const Situation& situation, const Thinking& thinking);
/// Every seat's exact chance as things stand, on the same terms.
std::optional<WinShares> solveShares(const Situation& situation, const Thinking& thinking);

} // namespace gavestan::bandida
