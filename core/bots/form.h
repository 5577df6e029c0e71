#pragma once

#include "core/bots/strength.h"
#include "core/game/standings.h"

#include <span>

namespace gavestan {

/// How one person has been doing at one game, against bots that keep it close.
struct Form {
    static constexpr int stepsInARung = 10;
    static constexpr int highest = highestRung * stepsInARung;

    /// The bots that would be their match, in steps from the lowest rung.
    int steps = static_cast<int>(newcomersRung) * stepsInARung;
    int games = 0;

    /// Up for doing better than a fair share, and down for doing worse. The first games count most.
    Form after(const Standings& standings, Seat seat, int seatCount) const;

    bool operator==(const Form&) const = default;
};

/// Halfway between the people. With nobody, it is that of a newcomer.
Rung rungFor(std::span<const Form> people);

} // namespace gavestan
