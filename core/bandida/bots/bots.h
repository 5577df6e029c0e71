#pragma once

#include "core/bandida/rules.h"
#include "core/bots/decision.h"
#include "core/bots/level.h"
#include "core/game/view.h"

namespace gavestan::bandida {

/// See docs/bots.md.
struct Bots {
    static Decision<Move> decide(const View<Bandida>& view, Level level, Thinking& thinking);

    /// The yardstick that always steals and always challenges.
    static Move greedy(const View<Bandida>& view, Random& random);
};

} // namespace gavestan::bandida
