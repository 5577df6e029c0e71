#pragma once

#include "core/unexploded_cow/rules/pile.h"
#include "core/unexploded_cow/rules/position.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gavestan::unexploded_cow {

/// One way to divide a hand in a challenge. Both parts are sorted.
struct Plan {
    Cards pile;
    Cards kept;
    // Of the pile in the day's weather, worked out once.
    std::uint8_t total = 0;
    std::optional<Card> bomb;
    bool hasDefuser = false;
    /// It blows up whatever the other piles hold.
    bool isDoomed = false;
};

inline constexpr std::uint8_t mostPlans = 1U << unsigned{handSize};

/// The first plays nothing, and the last plays as much as it may.
using Plans = FixedList<Plan, mostPlans>;

/// A number for each of some `Plans`.
using PerPlan = std::array<double, mostPlans>;

/// How many different sets of up to four cards there are.
inline constexpr std::size_t cardSets = 2380;

/// A number under `cardSets` that only the same cards have, in any order.
std::size_t numberOfSet(const Cards& cards);

/// Each set of four cards, sorted, even those with more of a kind than the deck has.
std::vector<Cards> everyHand();

/// Each different way that the day allows to divide four cards, which may come in any order.
const Plans& plansOf(const Cards& hand, Weather weather);
/// For the hand and the pile of the seat to move.
const Plans& plansOf(const Snapshot& now);

/// Those that a seat whose cards can be seen may still follow.
Plans plansOpenTo(Seat seat, const Snapshot& now);
/// What a card is worth in the next challenge, beside the one that would be drawn in its place.
double worthKeeping(Card card, Weather tomorrow);

constexpr Cards joined(Cards cards, const Cards& more) {
    for (const Card card : more) {
        cards.push_back(card);
    }
    return cards;
}

/// The cards that `plan` adds to `pile`, or nothing if it is too late for that plan.
std::optional<Cards> stillToPlay(const Plan& plan, const Cards& pile);

} // namespace gavestan::unexploded_cow
