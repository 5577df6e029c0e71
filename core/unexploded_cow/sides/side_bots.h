#pragma once

#include "core/game/view.h"
#include "core/unexploded_cow/bots/temperament.h"
#include "core/unexploded_cow/rules/rules.h"
#include "core/unexploded_cow/sides/side_plans.h"

namespace gavestan::unexploded_cow {

// The levels from medium up, where they have partners or play against some.

Move mediumMoveInSides(const Snapshot& now, const Temperament& temperament, const Seats& allies);
Move hardMoveInSides(const View<UnexplodedCow>& view, const Temperament& temperament, Thinking& thinking);
Decision<Move> expertDecisionInSides(const View<UnexplodedCow>& view, Thinking& thinking);

/// What the expert expects of a rival that it has not yet seen play.
inline constexpr HabitOdds expectedOfARivalSide{0.25, 0.15, 0.35, 0.15, 0.1};

} // namespace gavestan::unexploded_cow
