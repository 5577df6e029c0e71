#pragma once

#include "core/game/code.h"
#include "core/game/random.h"
#include "core/game/seat.h"

#include <exception>
#include <functional>
#include <vector>

namespace gavestan {

/// The mover's chance to win the game after a move. A win shared by k seats counts 1/k.
template <class Move>
struct Chance {
    Move move{};
    double toWin = 0;

    bool operator==(const Chance&) const = default;
};

template <class Move>
struct Decision {
    Move move{};
    /// One for each legal move, or none from a bot that does not work them out.
    std::vector<Chance<Move>> chances{};
    /// The rest of the game is solved, with every seat playing for its own best chance.
    bool isExact = false;

    bool operator==(const Decision&) const = default;
};

using AnyDecision = Decision<AnyMove>;

/// Asked on the thinking thread. Empty for thinking that is never cancelled.
using IsCancelled = std::function<bool()>;

class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "the thinking was cancelled"; }
};

/// The other bots that keep to the same conventions. Anybody else may do anything.
struct Peers {
    /// The partners that can be counted on to follow a plan.
    Seats allies{};
    int experts = 0;
};

/// All that a bot has besides its view. There is no clock: effort is counted in steps.
struct Thinking {
    Random random;
    IsCancelled isCancelled{};
    Peers peers{};

    /// Every long loop calls this at least once a millisecond.
    void stopIfCancelled() const {
        if (isCancelled && isCancelled()) {
            throw Cancelled();
        }
    }
};

} // namespace gavestan
