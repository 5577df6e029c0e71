#pragma once

#include "core/bots/bot.h"
#include "core/coach/coach.h"
#include "core/game/played_game.h"

#include <functional>

namespace gavestan {

/// What the seat to move would be told. The same view, seed and move number always give the same advice.
Advice advise(const GameKind& kind, const AnyView& view, BotSeed seed, std::size_t moveNumber,
              const Heights& heights = {}, const IsCancelled& isCancelled = {});

/// Positions here are numbers of moves made.
struct Review {
    struct Point {
        std::size_t position = 0;
        Outlook outlook;
    };

    struct Mistake {
        std::size_t position = 0;
        Seat seat{};
        std::vector<AnyMove> chosen;
        /// The best that could still be made of `chosen`.
        Candidate taken;
        Advice advice;

        double cost() const { return advice.costOf(taken); }
    };

    struct Moment {
        /// The position just after the feat.
        std::size_t position = 0;
        std::any feat;
    };

    /// The point at which a winner's chance rose most. Not the last, for one who was ahead already.
    struct TurningPoint {
        std::size_t point = 0;
        Seat seat{};
    };

    /// One for each turn or challenge, and one for the result.
    std::vector<Point> points;
    /// The costliest mistake comes first.
    std::vector<Mistake> mistakes;
    std::optional<TurningPoint> turningPoint;
    std::vector<Moment> moments;
};

/// Looks back on a finished game, and judges each of `answers` by what its seat knew then. `progress` is
/// given the number of moves that are done. Throws `Cancelled` soon after `isCancelled` says so.
Review review(const Transcript& game, std::span<const Answer> answers, BotSeed seed,
              const Heights& heights = {}, const IsCancelled& isCancelled = {},
              const std::function<void(std::size_t)>& progress = {});

} // namespace gavestan
