#pragma once

#include "core/game/standings.h"

#include <algorithm>
#include <iterator>
#include <optional>

namespace gavestan {

/// Games at one table, until a seat has won enough of them.
struct Match {
    static constexpr int longest = 3;

    int winsNeeded = 2;
    /// The number of this game in the match, from 1.
    int game = 1;
    /// Each seat's wins before this game.
    PerSeat<int> wins{};

    /// As it stands for the next game. A draw is nobody's win.
    Match after(const Standings& standings) const {
        Match next{winsNeeded, game + 1, wins};
        for (const Seat seat : gavestan::winners(standings)) {
            ++next.wins[seat];
        }
        return next;
    }

    /// Empty until the match is over.
    Seats winners() const {
        Seats seats;
        std::ranges::copy_if(allSeats(mostSeats), std::back_inserter(seats),
                             [this](Seat seat) { return wins[seat] >= winsNeeded; });
        return seats;
    }

    bool isOver() const { return !winners().empty(); }

    bool operator==(const Match&) const = default;
};

/// Whether another game of the match follows one that ended so.
inline bool matchGoesOn(const std::optional<Match>& match, const Standings& standings) {
    return match && !match->after(standings).isOver();
}

} // namespace gavestan
