#pragma once

#include "core/unexploded_cow/bots/instinct.h"

#include <bit>
#include <span>

// Every hand, and every way to split it, worked out once for the sums of a two-seat game.
namespace gavestan::unexploded_cow::duel {

/// A bit for each card of a sorted hand that is on the pile.
using PileMask = unsigned;

inline constexpr PileMask splitCount = mostPlans;
inline constexpr PileMask wholeHand = splitCount - 1;

template <class T>
using PerSplit = std::array<T, splitCount>;

constexpr int sizeOf(PileMask played) {
    return std::popcount(played);
}

constexpr PileMask bitOf(int place) {
    return 1U << static_cast<unsigned>(place);
}

struct Split {
    Plan plan;
    Traits traits;
    /// As `numberOfSet` gives it.
    std::uint16_t keptSet = 0;
    /// Its place in `plansOf`, unless an earlier split has the same cards.
    std::optional<std::uint8_t> place;
};

struct Hand {
    Cards cards;
    /// The `numberOfSet` of each pile, side by side, since they are often searched.
    PerSplit<std::uint16_t> pileSets;
    PerSplit<Split> splits;

    /// The first split with this pile, which must be among the cards.
    PileMask splitWith(const Cards& pile) const;
};

/// Those that the deck can deal.
std::span<const Hand> allHands();
/// The four cards may come in any order.
const Hand& handOf(const Cards& cards);

} // namespace gavestan::unexploded_cow::duel
