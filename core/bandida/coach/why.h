#pragma once

#include "core/bandida/rules/position.h"
#include "core/coach/advice.h"

#include <variant>

// The reasons for a move. Each holds the facts that its sentence states.
namespace gavestan::bandida {

namespace why {

/// Last call leaves no choice.
struct NoChoice {};
struct AllAlike {};
/// Both choices are alike, because the rival has no lasso.
struct SafeNowOrLater {
    Seat rival{};
};
/// Two seats, and no cow or reply can take the win away.
struct WinsForSure {};
/// There is nothing simpler to point to than the chances.
struct WinsMoreOften {};

// Reasons to steal.
struct RivalHasNoLasso {
    Seat rival{};
    Cow cow{};
};
struct CostsRivalALasso {
    Seat rival{};
    int lassos = 0;
};

// Reasons to leave a cow.
struct LassoIsWaiting {
    Seat rival{};
    Cow cow{};
};
struct RivalCanAlwaysTakeBack {
    Seat rival{};
};

// Reasons to take a cow back.
struct TakingBackIsFree {
    int points = 0;
};
/// The thief has fewer cows still to steal than the mover has lassos.
struct LassoToSpare {
    Seat thief{};
    int cowsLeft = 0;
};
struct NoCowIsWorthMore {};
struct PointsAfterTakingBack {
    Seat thief{};
    int own = 0;
    int thiefs = 0;
};

// Reasons to let a cow go.
struct BetterCowIsWaiting {
    Seat thief{};
    Cow cow{};
};
/// The thief has cows that nobody has seen.
struct BetterCowsAreUnseen {
    Seat thief{};
    int better = 0;
    int unseen = 0;
};

} // namespace why

using Why =
    std::variant<why::NoChoice, why::AllAlike, why::WinsForSure, why::WinsMoreOften, why::RivalHasNoLasso,
                 why::CostsRivalALasso, why::LassoIsWaiting, why::RivalCanAlwaysTakeBack,
                 why::TakingBackIsFree, why::LassoToSpare, why::NoCowIsWorthMore, why::PointsAfterTakingBack,
                 why::BetterCowIsWaiting, why::BetterCowsAreUnseen, why::SafeNowOrLater>;

/// The plainest fact of the position that speaks for the advice's best candidate.
Why whyOf(const Snapshot& now, const Advice& advice);

} // namespace gavestan::bandida
