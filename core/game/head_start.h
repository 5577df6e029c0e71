#pragma once

#include "core/game/seat.h"

#include <algorithm>
#include <cstdint>

namespace gavestan {

/// How big a head start a seat has. Each game says what a clover is worth.
enum class Clovers : std::uint8_t { None, One, Two, Three };

inline constexpr std::array allClovers{Clovers::None, Clovers::One, Clovers::Two, Clovers::Three};
inline constexpr int mostClovers = 3;

constexpr int countOf(Clovers clovers) {
    return static_cast<int>(clovers);
}

/// Kept between none and the most.
constexpr Clovers cloversOf(int count) {
    return static_cast<Clovers>(std::clamp(count, 0, mostClovers));
}

/// Everybody knows it.
using HeadStart = PerSeat<Clovers>;

} // namespace gavestan
