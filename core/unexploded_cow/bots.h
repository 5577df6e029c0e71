#pragma once

#include "core/game/decision.h"
#include "core/game/strength.h"
#include "core/game/view.h"
#include "core/unexploded_cow/rules/rules.h"

namespace gavestan::unexploded_cow {

/// Unexploded Cow's four levels, which docs/bots.md describes.
struct Bots {
    static Decision<Move> decide(const View<UnexplodedCow>& view, Level level,
                                 std::optional<Character> character, Thinking& thinking);
    /// Towards the lowest pile that its temperament allows.
    static Move gentle(const View<UnexplodedCow>& view, std::optional<Character> character);
    static Allowances allowances(int seatCount);

    /// The yardstick that plays every card, in random order.
    static Move greedy(const View<UnexplodedCow>& view, Random& random);
};

} // namespace gavestan::unexploded_cow
