#pragma once

#include "core/bandida/bots/situation.h"
#include "core/game/strength.h"

namespace gavestan::bandida {

/// The move that a character's temperament makes for it. Empty where it leaves the choice to its level.
std::optional<Move> impulseOf(Character character, const Situation& situation, Random& random);

Allowances allowancesAt(int seatCount);

} // namespace gavestan::bandida
