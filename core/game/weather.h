#pragma once

#include "core/game/fixed_list.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace gavestan {

/// What a day is like. Each game says which rule that bends; under the sun, none.
enum class Weather : std::uint8_t { Sun, Rain, Heat, Wind, Snow, Thunder, Rainbow };

inline constexpr std::array allWeathers{Weather::Sun,  Weather::Rain,    Weather::Heat,   Weather::Wind,
                                        Weather::Snow, Weather::Thunder, Weather::Rainbow};
inline constexpr std::array<std::string_view, allWeathers.size()> weatherNames{
    "sun", "rain", "heat", "wind", "snow", "thunder", "rainbow"};

inline constexpr int longestWeek = 7;
/// The days of a game, which start again after the last. Empty for a game without weather.
using Week = FixedList<Weather, longestWeek>;

/// Days are counted from 0, and may run past the end of the week.
constexpr int placeInWeek(const Week& week, int day) {
    return week.empty() ? 0 : day % week.size();
}

constexpr Weather weatherOn(const Week& week, int day) {
    return week.empty() ? Weather::Sun : week[placeInWeek(week, day)];
}

/// The event of a game that has weather.
struct DayBegan {
    /// Its place in the week.
    std::uint8_t day = 0;
    Weather weather{};

    bool operator==(const DayBegan&) const = default;
};

} // namespace gavestan
