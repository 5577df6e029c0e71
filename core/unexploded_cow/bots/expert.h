#pragma once

#include "core/bots/decision.h"
#include "core/game/view.h"
#include "core/unexploded_cow/rules.h"

namespace gavestan::unexploded_cow {

/// A move's chance is that of the best plan that it belongs to, so the cards of one plan share a chance.
Decision<Move> expertDecision(const View<UnexplodedCow>& view, Thinking& thinking);

} // namespace gavestan::unexploded_cow
