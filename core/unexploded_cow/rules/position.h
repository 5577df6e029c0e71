#pragma once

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

struct Rules {
    bool specials = false;
    std::uint8_t cowsToWin = 0;
    HeadStart headStart{};
    Week week{};

    bool operator==(const Rules&) const = default;
};

/// What everybody knows about a seat.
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

/// A seat with clovers begins with a collected cow, which comes from the bag.
constexpr PerSeat<Herder> startingHerders(const Rules& rules) {
    PerSeat<Herder> herders;
    for (const Seat seat : allSeats(mostSeats)) {
        herders[seat].collected = rules.headStart[seat] == Clovers::None ? 0 : 1;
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
