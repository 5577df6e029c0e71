#pragma once

#include "core/coach/advice.h"

namespace gavestan::unexploded_cow {

/// How a pile would fare at the showdown. In sides, a partner's win counts too.
struct PileOdds {
    double wins = 0;
    double blowsUp = 0;

    static PileOdds of(const Candidate& candidate) {
        return {candidate.sideChances.at(0), candidate.sideChances.at(1)};
    }
    std::vector<double> asSideChances() const { return {wins, blowsUp}; }
};

} // namespace gavestan::unexploded_cow
