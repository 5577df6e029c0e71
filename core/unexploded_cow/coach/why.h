#pragma once

#include "core/coach/advice.h"
#include "core/unexploded_cow/coach/pile_odds.h"
#include "core/unexploded_cow/rules/position.h"

#include <variant>

// The reasons for a pile. Each holds the facts that its sentence states, and a total is that of the whole
// pile.
namespace gavestan::unexploded_cow {

namespace why {

struct AllAlike {};

// Reasons to pass.
struct NothingToCollect {};
/// No candidate wins the challenge more often than `mostWins`.
struct HardToWin {
    double mostWins = 0;
};
/// The pile wins as it is, more often than not.
struct Enough {
    int total = 0;
};
struct BetterKept {};

// Reasons to play a pile.
/// Every rival has passed with no card.
struct Unopposed {};
/// The pasture is empty, but the pile may well win.
struct DeniesACow {};
/// The pile seldom wins, and as many cards are drawn in its place.
struct SwapForNewCards {
    int cards = 0;
};
/// It is above its own fuse, but has a Defuser.
struct BombAndDefuser {
    int fuse = 0;
    int total = 0;
};
struct UnderOwnBomb {
    int fuse = 0;
    int total = 0;
};
/// It is above a fuse that a rival could hold.
struct Defused {
    int total = 0;
};
struct NoBombAbout {
    int total = 0;
};
/// The rules have no Bombs, and no pile of these cards is higher.
struct Highest {
    int total = 0;
};
/// `fuse` is the shortest that a rival could hold. Unless it is the highest safe pile, it keeps cards back.
struct UnderEveryFuse {
    int fuse = 0;
    int total = 0;
    bool isHighestSafe = false;
};
/// The total is above `fuse`, the shortest that a rival could hold.
struct WorthTheRisk {
    int fuse = 0;
    int total = 0;
};
/// Some of the cards stay in hand.
struct KeepsSomeBack {
    int total = 0;
    int kept = 0;
};

// Reasons that the weather gives.

/// Today's weather is what makes this total safe, high or worth a risk. A `fuse` is the shortest that could
/// burn.
struct SuitsToday {
    Weather today{};
    int total = 0;
    int fuse = 0;
};

/// A card that is kept back counts more tomorrow than today.
struct KeptForTomorrow {
    Card card{};
    Weather tomorrow{};
};

// Reasons that a partner gives.

/// The partner can make `total`, which is the side's best pile. The seat passes, or plays cards that it is
/// glad to lose.
struct PartnerGoesHigher {
    Seat partner{};
    int total = 0;
    bool passes = false;
};

/// The partner can make `total`, and that pile stands under the seat's Bomb.
struct BombForPartner {
    Seat partner{};
    int total = 0;
    int fuse = 0;
};

/// A Bomb stays in hand, since it would blow up the `total` that the partner can make.
struct SparesPartner {
    Seat partner{};
    int total = 0;
};

} // namespace why

using Why = std::variant<why::AllAlike, why::NothingToCollect, why::HardToWin, why::Enough, why::BetterKept,
                         why::Unopposed, why::SwapForNewCards, why::BombAndDefuser, why::UnderOwnBomb,
                         why::Defused, why::NoBombAbout, why::Highest, why::UnderEveryFuse, why::WorthTheRisk,
                         why::KeepsSomeBack, why::DeniesACow, why::SuitsToday, why::KeptForTomorrow,
                         why::PartnerGoesHigher, why::BombForPartner, why::SparesPartner>;

/// The plainest fact of the position that speaks for the advice's best candidate.
Why whyOf(const Snapshot& now, const Advice& advice);
/// `piles` are those that the side plans with that candidate.
Why whyInSides(const Snapshot& now, const Advice& advice, const PerSeat<Cards>& piles);

} // namespace gavestan::unexploded_cow
