#pragma once

#include "core/game/fixed_list.h"
#include "core/game/head_start.h"
#include "core/game/viewpoint.h"

#include <array>
#include <cstdint>
#include <optional>

namespace gavestan::bandida {

enum class Cow : std::uint8_t { Ordinary, Bull, Golden };
enum class Move : std::uint8_t { Steal, Leave, Challenge, Allow };
enum class Phase : std::uint8_t { StealOrLeave, ChallengeOrAllow, AllStolen, Standstill };

/// Why a move is illegal.
enum class Reason : std::uint8_t { LastCall, NothingToAnswer, TheftUnanswered };

inline constexpr std::array allCows{Cow::Ordinary, Cow::Bull, Cow::Golden};
inline constexpr int deckSize = 16;

constexpr int valueOf(Cow cow) {
    return static_cast<int>(cow) + 1;
}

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

    bool operator==(const Rules&) const = default;
};

/// What everybody knows about a seat.
struct Rancher {
    /// The bottom of the pile, under the cows that nobody has seen, in the order they will come up.
    FixedList<Cow, 5> leftCows;
    FixedList<Cow, 12> ranch;
    /// Means nothing when lassos are unlimited.
    std::uint8_t lassos = 0;
    /// How many of `leftCows` have been left since the latest theft.
    std::uint8_t leftSinceTheft = 0;
    /// The number of the theft that brought the latest cow to the ranch.
    std::uint8_t lastGain = 0;
    /// The points that it began with. They are not cows, so the tie-breaks do not count them.
    std::uint8_t startingPoints = 0;

    int points() const {
        int points = startingPoints;
        for (const Cow cow : ranch) {
            points += valueOf(cow);
        }
        return points;
    }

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

    bool isOver() const { return phase == Phase::AllStolen || phase == Phase::Standstill; }
    Seat rival() const { return nextSeat(turn, seatCount); }
    bool canChallenge(Seat seat) const { return !rules.lassos || ranchers[seat].lassos > 0; }

    /// How many of this cow nobody has seen yet, in the piles or set aside.
    int unseenCopies(Cow cow) const {
        std::ptrdiff_t seen = !isOver() && turnedUp == cow ? 1 : 0;
        for (const Seat seat : allSeats(seatCount)) {
            seen += std::ranges::count(ranchers[seat].ranch, cow) +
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

    bool operator==(const Position&) const = default;
};

using State = Position<Cow>;
using Snapshot = Position<Seen<Cow>>;

} // namespace gavestan::bandida
