#pragma once

#include "core/game/standings.h"
#include "core/game/strength.h"

#include <span>

namespace gavestan {

/// How one person has been doing at one game, against bots that keep it close.
struct RecentResults {
    static constexpr int stepsInARung = 10;
    static constexpr int highest = highestRung * stepsInARung;

    /// The bots that would be their match, in steps from the lowest rung.
    int steps = static_cast<int>(newcomersRung) * stepsInARung;
    int games = 0;

    /// Up for doing better than a fair share, and down for doing worse. The first games count most.
    RecentResults after(const Standings& standings, Seat seat, int seatCount) const;

    bool operator==(const RecentResults&) const = default;
};

/// A side goes up and down as one, from the mean of its people.
RecentResults together(std::span<const RecentResults> people);

/// Halfway between the people. With nobody, it is that of a newcomer.
Rung rungFor(std::span<const RecentResults> people);

} // namespace gavestan
