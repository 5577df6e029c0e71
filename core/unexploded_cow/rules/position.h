#pragma once

#include "core/game/sides.h"
#include "core/game/terms.h"
#include "core/game/viewpoint.h"
#include "core/unexploded_cow/rules/pile.h"

#include <cstdint>

namespace gavestan::unexploded_cow {

/// Why a move is illegal.
enum class Reason : std::uint8_t { LeaderMustPlay, NotInHand };

inline constexpr int startingCows = 2;

/// What a head start adds to a standing pile when the totals are compared.
constexpr int bonusFor(Clovers clovers) {
    constexpr std::array bonuses{0, 0, 1, 3};
    return bonuses[static_cast<std::size_t>(clovers)];
}

/// The smaller side needs fewer, which makes up for the piles that it lacks.
constexpr int cowsForASide(int seats, int rivals) {
    if (seats >= rivals) {
        return seats == rivals ? 4 : 5;
    }
    return 2 * seats > rivals ? 3 : 2;
}

struct Rules {
    bool specials = false;
    std::uint8_t cowsToWin = 0;
    HeadStart headStart{};
    Week week{};
    Sides sides{};

    /// For the seat, or for its side.
    constexpr int cowsNeededBy(Seat seat) const {
        return sides.empty() ? cowsToWin
                             : cowsForASide(sides.sizeOf(sides[seat]), sides.sizeOf(otherThan(sides[seat])));
    }

    bool operator==(const Rules&) const = default;
};

/// What everybody knows about a seat. A side's cows are all its keeper's.
struct Herder {
    std::uint8_t pasture = startingCows;
    std::uint8_t collected = 0;
    bool passed = false;

    /// For winning a challenge. False if the pasture is empty.
    constexpr bool collectCow() {
        if (pasture == 0) {
            return false;
        }
        --pasture;
        ++collected;
        return true;
    }

    /// For winning one under the rainbow. False if it has all that it needs.
    constexpr bool collectRainbowsCow(int cowsToWin) {
        if (collected == cowsToWin) {
            return false;
        }
        ++collected;
        return true;
    }

    /// For leading one. False if it needs no cow from the bag.
    constexpr bool takeCowIfNone() {
        if (pasture > 0) {
            return false;
        }
        pasture = 1;
        return true;
    }

    bool operator==(const Herder&) const = default;
};

/// A seat with clovers begins with a collected cow, which comes from the bag. A side's pasture has all
/// that it needs.
constexpr PerSeat<Herder> startingHerders(const Rules& rules) {
    PerSeat<Herder> herders;
    for (const Seat seat : allSeats(mostSeats)) {
        herders[seat].collected = rules.headStart[seat] == Clovers::None ? 0 : 1;
    }
    for (const Seat seat : allSeats(rules.sides.size())) {
        herders[seat].pasture =
            static_cast<std::uint8_t>(rules.sides.keeperFor(seat) == seat ? rules.cowsNeededBy(seat) : 0);
    }
    return herders;
}

/// What everybody knows.
struct Table {
    Rules rules;
    std::uint8_t seatCount = 0;
    PerSeat<Herder> herders;
    /// The used cards, oldest first.
    FixedList<Card, largestDeck> used;
    Seat leader{};
    Seat turn{};
    bool isOver = false;
    /// A day is a challenge.
    std::uint8_t day = 0;
    Weather today = Weather::Sun;

    /// Whoever has the seat's cows.
    const Herder& keeperFor(Seat seat) const { return herders[rules.sides.keeperFor(seat)]; }
    int cowsStillNeededBy(Seat seat) const { return rules.cowsNeededBy(seat) - keeperFor(seat).collected; }

    bool operator==(const Table&) const = default;
};

/// The table and the face-down cards: as they are, or as somebody sees them.
template <class FaceDownCard>
struct Position : Table {
    /// Sorted, so that the order of a hand tells nothing.
    PerSeat<FixedList<FaceDownCard, handSize>> hands;
    /// Each pile's cards lie in the order that they were played.
    PerSeat<FixedList<FaceDownCard, handSize>> piles;
    /// The deck's top card comes first.
    FixedList<FaceDownCard, largestDeck> deck;

    /// The leader opens each challenge, and may not pass.
    bool mustPlay() const { return piles[leader].empty(); }
    /// How many more cards the seat may play in this challenge.
    int roomOnPile(Seat seat) const { return mostCardsOnAPile(today) - piles[seat].size(); }

    bool operator==(const Position&) const = default;
};

using State = Position<Card>;
using Snapshot = Position<Seen<Card>>;

/// The cards of a hand or pile that are not hidden.
constexpr Cards knownCards(const FixedList<Seen<Card>, handSize>& seen) {
    Cards cards;
    for (const Seen<Card> card : seen) {
        if (card) {
            cards.push_back(*card);
        }
    }
    return cards;
}

} // namespace gavestan::unexploded_cow
