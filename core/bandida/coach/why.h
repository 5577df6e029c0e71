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
/// The thief, with any partner, has fewer cows still to steal than the mover has lassos.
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

// Reasons that the weather gives.

/// Steal: it rains.
struct RopesSlip {};

/// Steal: there is thunder.
struct WouldRunAway {};

/// Steal: when it came back, it would be worth less, or be taken back for nothing.
struct WorseDayAhead {
    int today = 0;
    DatedCow then;
};

/// Leave: it snows.
struct LassosAreFree {
    Seat rival{};
};

/// Leave: there is thunder, and the rival has a lasso.
struct BetterGone {
    Seat rival{};
};

/// Leave: when it comes back, it will be worth more, or be safe in the rain.
struct BetterDayAhead {
    int today = 0;
    DatedCow then;
};

/// Take it back: it snows.
struct FreeInTheSnow {
    int points = 0;
};

/// Take it back, or let it go: today it is worth more than usual, or less.
struct ChangedWorth {
    DatedCow cow;
};

/// Let it go: a cow of the thief's comes back on a day when it is worth more than this one.
struct BetterCowOnItsWay {
    Seat thief{};
    DatedCow cow;
};

} // namespace why

using Why =
    std::variant<why::NoChoice, why::AllAlike, why::WinsForSure, why::WinsMoreOften, why::RivalHasNoLasso,
                 why::CostsRivalALasso, why::LassoIsWaiting, why::RivalCanAlwaysTakeBack,
                 why::TakingBackIsFree, why::LassoToSpare, why::NoCowIsWorthMore, why::PointsAfterTakingBack,
                 why::BetterCowIsWaiting, why::BetterCowsAreUnseen, why::SafeNowOrLater, why::RopesSlip,
                 why::WouldRunAway, why::WorseDayAhead, why::LassosAreFree, why::BetterGone,
                 why::BetterDayAhead, why::FreeInTheSnow, why::ChangedWorth, why::BetterCowOnItsWay>;

/// The plainest fact of the position that speaks for the advice's best candidate.
Why whyOf(const Snapshot& now, const Advice& advice);

} // namespace gavestan::bandida
