#pragma once

#include "core/bandida/bots/lookahead.h"
#include "core/game/decision.h"
#include "core/game/strength.h"
#include "core/game/view.h"

namespace gavestan::bandida {

/// Bandida's four levels, which docs/bots.md describes.
struct Bots {
    static Decision<Move> decide(const View<Bandida>& view, Level level, std::optional<Character> character,
                                 Thinking& thinking);
    /// The opposite of what a good player would do.
    static Move gentle(const View<Bandida>& view, std::optional<Character> character);
    static Allowances allowances(int seatCount);

    /// The yardstick that always steals and always challenges.
    static Move greedy(const View<Bandida>& view, Random& random);
};

/// How the expert imagines the rest of a game that it cannot solve.
Lookahead expertsLookahead(const View<Bandida>& view);

} // namespace gavestan::bandida
