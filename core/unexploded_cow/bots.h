#pragma once

#include "core/game/random.h"
#include "core/game/view.h"
#include "core/unexploded_cow/rules.h"

namespace gavestan::unexploded_cow {

struct Bots {
    /// Builds the highest pile that it can, and stays under the fuse when a Bomb is likely.
    static Move ruleOfThumb(const View<UnexplodedCow>& view, Random& random);

    /// The yardstick that plays every card, in random order.
    static Move greedy(const View<UnexplodedCow>& view, Random& random);
};

} // namespace gavestan::unexploded_cow
