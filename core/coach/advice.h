#pragma once

#include "core/game/code.h"
#include "core/game/weather.h"

#include <any>
#include <vector>

namespace gavestan {

/// One thing that the seat to move could do.
struct Candidate {
    /// The moves, as a person would choose them in one go.
    std::vector<AnyMove> moves;
    /// The chance to win the game. A win shared by k seats counts 1/k.
    double toWin = 0;
    /// How much of its distance from the best candidate may be the luck of the sampling.
    double noise = 0;
    /// The chances of whatever else the game's coach foresees, in an order that is the game's own.
    std::vector<double> sideChances{};

    bool operator==(const Candidate&) const = default;
};

/// What the expert makes of a position, from what the seat to move knows.
struct Advice {
    /// The first candidate is the one to take.
    std::vector<Candidate> candidates;
    bool isExact = false;
    /// The game's own `Why`.
    std::any why{};
    Weather today = Weather::Sun;

    const Candidate& best() const { return candidates.front(); }
    double costOf(const Candidate& candidate) const { return best().toWin - candidate.toWin; }
    /// Whether it cannot be told from the best.
    bool isAsGoodAsBest(const Candidate& candidate) const;
    /// How many candidates cannot be told from the best, not counting the best itself.
    int othersAsGood() const;
    bool allAreAlike() const { return candidates.size() > 1 && othersAsGood() + 1 == std::ssize(candidates); }
    /// Whether it costs enough to tell a person so.
    bool isMistake(const Candidate& candidate) const;
};

/// `rounds` are independent estimates, each with every candidate's chance to win. The candidates get their
/// mean and its noise, and are put in order.
Advice estimated(std::vector<Candidate> candidates, const std::vector<std::vector<double>>& rounds);

} // namespace gavestan
