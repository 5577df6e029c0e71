#pragma once

#include "core/unexploded_cow/rules/position.h"

#include <cstdint>
#include <variant>

// Only `Drew` and `Played` hold cards that some viewpoints do not see.
namespace gavestan::unexploded_cow {

/// The deck is on the table, and each pasture has its cows.
struct Opened {
    bool operator==(const Opened&) const = default;
};

struct Drew {
    Seat seat{};
    FixedList<Seen<Card>, handSize> cards{};
    bool operator==(const Drew&) const = default;
};

/// The used pile became the deck.
struct Shuffled {
    std::uint8_t cardCount = 0;
    bool operator==(const Shuffled&) const = default;
};

struct ChallengeBegan {
    Seat leader{};
    bool operator==(const ChallengeBegan&) const = default;
};

struct CowFromBag {
    Seat seat{};
    bool operator==(const CowFromBag&) const = default;
};

struct Played {
    Seat seat{};
    Seen<Card> card;
    bool operator==(const Played&) const = default;
};

struct Passed {
    enum class Cause : std::uint8_t { Choice, OutOfCards, Snow };

    Seat seat{};
    Cause cause{};
    bool operator==(const Passed&) const = default;
};

struct AllPassed {
    bool operator==(const AllPassed&) const = default;
};

struct Revealed {
    Seat seat{};
    Cards pile;
    bool operator==(const Revealed&) const = default;
};

/// Of the Bombs turned up, only the one with the shortest fuse matters.
struct FuseLit {
    Seat seat{};
    /// With none, the fuse is the lightning's, and the seat means nothing.
    std::optional<Card> bomb;
    std::uint8_t fuse = 0;
    bool operator==(const FuseLit&) const = default;
};

/// A Bomb was turned up in the rain.
struct Fizzled {
    Seat seat{};
    Card bomb{};

    bool operator==(const Fizzled&) const = default;
};

/// A pile's total is above the fuse.
struct OverTheFuse {
    Seat seat{};
    Cards pile;
    bool defused = false;
    bool operator==(const OverTheFuse&) const = default;
};

struct Judged {
    /// The standing piles with the highest total: none if all blew up, several in a tie.
    Seats highest{};
    /// This one, and those of the next two events, include the bonus of a head start.
    std::uint8_t total = 0;

    /// Those who tie are partners, so their side wins.
    bool isOneSide = false;

    bool hasWinner() const { return highest.size() == 1 || isOneSide; }
    bool operator==(const Judged&) const = default;
};

struct Collected {
    Seat seat{};
    std::uint8_t total = 0;
    bool operator==(const Collected&) const = default;
};

/// The winner's pasture is empty.
struct NothingToCollect {
    Seat seat{};
    std::uint8_t total = 0;
    bool operator==(const NothingToCollect&) const = default;
};

/// The winner gets a cow from the bag, or a side another from its pasture.
struct RainbowsCow {
    Seat seat{};
    /// Its pasture had none to collect first.
    bool isTheOnlyCow = false;

    bool operator==(const RainbowsCow&) const = default;
};

/// The piles went to the used pile, in seat order.
struct Cleared {
    PerSeat<Cards> piles;
    bool operator==(const Cleared&) const = default;
};

struct Ended {
    Seat winner{};
    bool operator==(const Ended&) const = default;
};

using Event = std::variant<Opened, DayBegan, Drew, Shuffled, ChallengeBegan, CowFromBag, Played, Passed,
                           AllPassed, Revealed, FuseLit, Fizzled, OverTheFuse, Judged, Collected,
                           NothingToCollect, RainbowsCow, Cleared, Ended>;

} // namespace gavestan::unexploded_cow
