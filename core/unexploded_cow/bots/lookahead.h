#pragma once

#include "core/game/decision.h"
#include "core/unexploded_cow/bots/rival.h"

#include <vector>

namespace gavestan::unexploded_cow {

/// A plan that the seat to move can still follow, and how the challenge then ends.
struct Forecast {
    Plan plan;
    /// The plan's cards that are not on the pile yet.
    Cards toPlay;
    /// Each seat's chance to win the challenge. With the rest, nobody does.
    PerSeat<double> wins{};
    /// The chance that the plan's own pile does.
    double blowsUp = 0;
};

/// Tries every plan against `deals` ways that the unseen cards could lie, each as often as it fits what
/// the rivals have done.
std::vector<Forecast> lookAhead(const Snapshot& now, const Memory& memory, const HabitOdds& expected,
                                int deals, Thinking& thinking);

} // namespace gavestan::unexploded_cow
