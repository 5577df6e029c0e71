#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gavestan {

enum class Sound : std::uint8_t {
    Deal,
    TurnUp,
    Shuffle,
    Steal,
    Lasso,
    Cow,
    Bull,
    GoldenCow,
    Fuse,
    Bomb,
    Defuser,
    YourTurn,
    Win,
};

/// The files in `resources/sounds`.
inline constexpr std::array<std::string_view, 13> soundNames{
    "deal",       "turn-up", "shuffle", "steal",   "lasso",     "cow", "bull",
    "golden-cow", "fuse",    "bomb",    "defuser", "your-turn", "win"};

} // namespace gavestan
