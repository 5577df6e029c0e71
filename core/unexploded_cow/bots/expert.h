#pragma once

#include "core/game/decision.h"
#include "core/game/view.h"
#include "core/unexploded_cow/bots/lookahead.h"

namespace gavestan::unexploded_cow {

struct WeighedPlan {
    Forecast forecast;
    /// The chance to win the whole game with this plan.
    double toWin = 0;

    bool canBeginWith(Move move) const {
        return move == Move::Pass ? forecast.toPlay.empty() : forecast.toPlay.contains(cardOf(move));
    }
};

/// Every plan that the seat to move can still follow, always in the same order.
std::vector<WeighedPlan> weighPlans(const Snapshot& now, const Memory& memory, int deals, Thinking& thinking);

/// A move's chance is that of the best plan that it belongs to, so the cards of one plan share a chance.
Decision<Move> expertDecision(const View<UnexplodedCow>& view, Thinking& thinking);

/// What a plan's `toWin` comes to among equals, who are harder to beat than the rivals that it imagines.
double soberChance(double weighed);

} // namespace gavestan::unexploded_cow
