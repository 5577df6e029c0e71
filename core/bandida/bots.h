#pragma once

#include "core/bandida/rules.h"
#include "core/game/random.h"
#include "core/game/view.h"

namespace gavestan::bandida {

struct Bots {
    /// Baits the rival's lassos with cheap cows, and keeps its own for the best cow still to come.
    static Move ruleOfThumb(const View<Bandida>& view, Random& random);

    /// The yardstick that always steals and always challenges.
    static Move greedy(const View<Bandida>& view, Random& random);
};

} // namespace gavestan::bandida
