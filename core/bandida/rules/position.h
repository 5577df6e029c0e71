#pragma once

#include "core/game/fixed_list.h"
#include "core/game/sides.h"
#include "core/game/terms.h"
#include "core/game/viewpoint.h"

#include <array>
#include <cstdint>
#include <optional>

namespace gavestan::bandida {

enum class Cow : std::uint8_t { Ordinary, Bull, Golden };
enum class Move : std::uint8_t { Steal, Leave, Challenge, Allow };
enum class Phase : std::uint8_t { StealOrLeave, ChallengeOrAllow, PilesEmpty, Standstill };

/// Why a move is illegal.
enum class Reason : std::uint8_t { LastCall, NothingToAnswer, TheftUnanswered };

inline constexpr std::array allCows{Cow::Ordinary, Cow::Bull, Cow::Golden};
inline constexpr int deckSize = 16;

constexpr int valueOf(Cow cow) {
    return static_cast<int>(cow) + 1;
}

constexpr int worthOf(Cow cow, Weather weather) {
    switch (weather) {
    case Weather::Heat: return valueOf(cow) - 1;
    case Weather::Wind: return 4 - valueOf(cow);
    case Weather::Rainbow: return 2 * valueOf(cow);
    default: return valueOf(cow);
    }
}

/// In the rain nobody can take a cow back, and in the snow that is free.
constexpr bool takesALasso(Weather weather) {
    return weather != Weather::Rain && weather != Weather::Snow;
}

/// A cow on one day: the day on which it reached a ranch, or that on which it is going to come up.
struct DatedCow {
    constexpr DatedCow() = default;
    constexpr DatedCow(Cow kind, Weather day) : cow(kind), weather(day) {}

    // One byte, since search copies whole ranches.
    Cow cow : 4 = Cow::Ordinary;
    Weather weather : 4 = Weather::Sun;

    constexpr int worth() const { return worthOf(cow, weather); }
    bool operator==(const DatedCow&) const = default;
};

template <class T>
constexpr T byCow(Cow cow, const T& ordinary, const T& bull, const T& golden) {
    if (cow == Cow::Ordinary) {
        return ordinary;
    }
    return cow == Cow::Bull ? bull : golden;
}

constexpr int copiesOf(Cow cow) {
    return byCow(cow, 8, 5, 3);
}

constexpr int pileSize(int seatCount) {
    return 7 - seatCount;
}

constexpr int pointsFor(Clovers clovers, int seatCount) {
    return countOf(clovers) * (seatCount == 2 ? 2 : 1);
}

struct Rules {
    /// How many lassos each seat has. Empty if there is no limit.
    std::optional<std::uint8_t> lassos;
    bool lastCall = false;
    HeadStart headStart{};
    Week week{};
    Sides sides{};

    bool operator==(const Rules&) const = default;
};

/// Those that a seat or a side begins with, where there is a limit.
constexpr int lassosKeptBy(Seat seat, const Rules& rules) {
    return rules.sides.keeperFor(seat) == seat ? rules.lassos.value_or(0) * rules.sides.partyOf(seat).size()
                                               : 0;
}

/// What everybody knows about a seat. A side's ranch, lassos and points are all its keeper's.
struct Rancher {
    /// The bottom of the pile, under the cows that nobody has seen, in the order they will come up.
    FixedList<Cow, 5> leftCows;
    FixedList<DatedCow, 12> ranch;
    /// Means nothing when lassos are unlimited.
    std::uint8_t lassos = 0;
    /// How many of `leftCows` have been left since the latest theft.
    std::uint8_t leftSinceTheft = 0;
    /// The number of the theft that brought the latest cow to the ranch.
    std::uint8_t lastGain = 0;
    /// With those of a head start, which are not cows, so the tie-breaks do not count them.
    std::uint8_t points = 0;

    bool operator==(const Rancher&) const = default;
};

/// What everybody knows.
struct Table {
    Rules rules;
    std::uint8_t seatCount = 0;
    PerSeat<Rancher, 4> ranchers;
    Phase phase = Phase::StealOrLeave;
    /// Whose cow is turned up. This and the next two mean nothing once the game is over.
    Seat turn{};
    Cow turnedUp{};
    bool mustSteal = false;
    std::uint8_t thefts = 0;
    /// A day begins with each round, which begins at this seat.
    Seat first{};
    std::uint8_t day = 0;
    Weather today = Weather::Sun;
    /// How many of each of `allCows` the thunder has scared out of the game.
    std::array<std::uint8_t, allCows.size()> ranAway{};

    bool isOver() const { return phase == Phase::PilesEmpty || phase == Phase::Standstill; }
    Seat rival() const { return nextSeat(turn, seatCount); }
    int worth() const { return worthOf(turnedUp, today); }
    /// Whoever has the seat's ranch, lassos and points.
    const Rancher& keeperFor(Seat seat) const { return ranchers[rules.sides.keeperFor(seat)]; }
    bool hasLasso(Seat seat) const { return !rules.lassos || keeperFor(seat).lassos > 0; }
    bool canChallenge(Seat seat) const { return canChallengeIn(today, seat); }

    /// With the lassos that it has now.
    bool canChallengeIn(Weather weather, Seat seat) const {
        return weather == Weather::Snow || (weather != Weather::Rain && hasLasso(seat));
    }

    int placeInRound(Seat seat) const { return (numberOf(seat) - numberOf(first) + seatCount) % seatCount; }
    /// How many days from now a seat turns up the cow that lies `depth` cows down in its pile.
    int daysUntil(Seat seat, int depth) const {
        return depth + (placeInRound(seat) > placeInRound(turn) ? 0 : 1);
    }
    Weather weatherIn(int days) const { return weatherOn(rules.week, day + days); }

    /// How many of this cow nobody has seen yet, in the piles or set aside.
    int unseenCopies(Cow cow) const {
        std::ptrdiff_t seen = !isOver() && turnedUp == cow ? 1 : 0;
        seen += ranAway[static_cast<std::size_t>(cow)];
        for (const Seat seat : allSeats(seatCount)) {
            seen +=
                std::ranges::count_if(ranchers[seat].ranch, [cow](DatedCow won) { return won.cow == cow; }) +
                std::ranges::count(ranchers[seat].leftCows, cow);
        }
        return copiesOf(cow) - static_cast<int>(seen);
    }

    bool operator==(const Table&) const = default;
};

/// The table and the face-down cows: as they are, or as somebody sees them.
template <class FaceDownCow>
struct Position : Table {
    /// The top of each pile, top cow first.
    PerSeat<FixedList<FaceDownCow, 5>, 4> unseen;
    FixedList<FaceDownCow, 6> setAside;

    int cowsInPile(Seat seat) const { return unseen[seat].size() + ranchers[seat].leftCows.size(); }
    /// In the piles of the seat and its partner, on which one store of lassos has to last.
    int cowsInPilesOf(Seat seat) const {
        int cows = 0;
        for (const Seat thief : rules.sides.partyOf(seat)) {
            cows += cowsInPile(thief);
        }
        return cows;
    }

    /// Until the cow that is turned up would come back, if it were left.
    int daysAway() const { return cowsInPile(turn) + 1; }

    /// The seat's left cows, each on the day on which it comes back.
    FixedList<DatedCow, 5> returningCows(Seat seat) const {
        FixedList<DatedCow, 5> cows;
        for (int days = rules.week.empty() ? 0 : daysUntil(seat, unseen[seat].size());
             const Cow cow : ranchers[seat].leftCows) {
            cows.push_back({cow, weatherIn(days++)});
        }
        return cows;
    }

    bool operator==(const Position&) const = default;
};

using State = Position<Cow>;
using Snapshot = Position<Seen<Cow>>;

} // namespace gavestan::bandida
