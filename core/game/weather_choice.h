#pragma once

#include "core/game/dealer.h"
#include "core/game/weather.h"

namespace gavestan {

/// No weather, a week that is shuffled anew for each deal, or a week of one's own.
struct WeatherChoice {
    bool isShuffled = false;
    /// Empty for a shuffled week.
    Week own{};

    static WeatherChoice shuffled() { return {.isShuffled = true}; }
    /// The choice that gave a game its week.
    static WeatherChoice behind(const Week& week, DealNumber deal) {
        return week == shuffledWeek(deal) ? shuffled() : WeatherChoice{.own = week};
    }

    bool isOn() const { return isShuffled || !own.empty(); }
    Week weekFor(DealNumber deal) const { return isShuffled ? shuffledWeek(deal) : own; }
    bool operator==(const WeatherChoice&) const = default;
};

} // namespace gavestan
