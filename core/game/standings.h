#pragma once

#include "core/game/seat.h"
#include "core/game/sides.h"

#include <optional>

namespace gavestan {

struct Standing {
    int score = 0;
    /// 1 + the number of seats ahead.
    int rank = 0;
    std::optional<Side> side{};

    bool operator==(const Standing&) const = default;
};

using Standings = PerSeat<Standing>;

/// Ranks the seats by `merit(seat)`, highest first. Seats of equal merit share a rank.
template <class Score, class Merit>
Standings rankSeats(int seatCount, Score score, Merit merit, const Sides& sides = {}) {
    const Seats& seats = allSeats(seatCount);
    PerSeat<decltype(merit(Seat{}))> merits;
    for (const Seat seat : seats) {
        merits[seat] = merit(seat);
    }
    Standings standings;
    for (const Seat seat : seats) {
        standings[seat] = {score(seat), 1, sides.empty() ? std::nullopt : std::optional(sides[seat])};
        for (const Seat rival : seats) {
            standings[seat].rank += merits[rival] > merits[seat] ? 1 : 0;
        }
    }
    return standings;
}

inline Seats inFirstPlace(const Standings& standings) {
    Seats seats;
    for (const Seat seat : allSeats(mostSeats)) {
        if (standings[seat].rank == 1) {
            seats.push_back(seat);
        }
    }
    return seats;
}

/// How many seats or sides share the first place.
inline int partiesInFirstPlace(const Standings& standings) {
    const Seats first = inFirstPlace(standings);
    if (first.empty() || !standings[first.front()].side) {
        return first.size();
    }
    const auto isRival = [&](Seat seat) { return standings[seat].side != standings[first.front()].side; };
    return std::ranges::any_of(first, isRival) ? 2 : 1;
}

/// Those who have won. A first place that rivals share is a draw, which nobody wins.
inline Seats winners(const Standings& standings) {
    return partiesInFirstPlace(standings) == 1 ? inFirstPlace(standings) : Seats();
}

inline bool hasWon(const Standings& standings, Seat seat) {
    return winners(standings).contains(seat);
}

/// A first place that k rivals share counts 1/k. A side's win counts whole for each of its seats.
inline double shareOfTheWin(const Standings& standings, Seat seat) {
    return standings[seat].rank == 1 ? 1.0 / partiesInFirstPlace(standings) : 0;
}

/// Best first. Seats that share a rank stay in seat order.
inline Seats inRankOrder(const Standings& standings, int seatCount) {
    Seats seats;
    for (int rank = 1; rank <= seatCount; ++rank) {
        for (const Seat seat : allSeats(seatCount)) {
            if (standings[seat].rank == rank) {
                seats.push_back(seat);
            }
        }
    }
    return seats;
}

} // namespace gavestan
