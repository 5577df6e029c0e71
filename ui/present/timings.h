#pragma once

#include "core/store/preferences.h"

#include <cstdint>

// The timings that every game's table has, in milliseconds at the normal pace.
namespace gavestan {

enum class Path : std::uint8_t {
    Slide,
    /// Overshoots, and lands back.
    Pounce,
    /// One high arc.
    Hop,
    /// Several low arcs.
    Trot,
};

struct Motion {
    int duration = 0;
    /// The time between one card setting off and the next.
    int stagger = 0;
    /// The time to take it in, after the last card has landed.
    int rest = 0;
    Path path = Path::Slide;
};

namespace timing {

inline constexpr Motion atOnce{};
inline constexpr Motion light{.duration = 100};
inline constexpr Motion slide{.duration = 280};
inline constexpr Motion deal{.duration = 280, .stagger = 70};
inline constexpr Motion sweep{.duration = 280, .stagger = 20};
inline constexpr Motion trot{.duration = 580, .rest = 60, .path = Path::Trot};
inline constexpr Motion newDay{.duration = 500, .rest = 350};
inline constexpr Motion celebrate{.duration = 2200};
inline constexpr Motion think{.rest = 320};
inline constexpr Motion glance{.rest = 800};
inline constexpr Motion read{.rest = 1800};

/// The pointing hand keeps this beat at every pace.
inline constexpr int pointingTap = 1100;
/// It then rests, so that nothing is drawn while a person thinks.
inline constexpr int pointingTaps = 4;
inline constexpr int walkToNextStop = 1100;

constexpr double stretch(Pace pace) {
    switch (pace) {
    case Pace::Relaxed: return 1.5;
    case Pace::Normal: return 1;
    case Pace::Fast: return 0.5;
    case Pace::Instant: return 0;
    }
    return 1;
}

} // namespace timing
} // namespace gavestan
