#pragma once

#include <string_view>

namespace gavestan {

/// A file of `resources/sounds`, without its ending. Each game names its own.
struct Sound {
    std::string_view name;

    auto operator<=>(const Sound&) const = default;
};

/// The sounds of any card table.
namespace sound {

inline constexpr Sound deal{"deal"};
inline constexpr Sound turnUp{"turn-up"};
inline constexpr Sound shuffle{"shuffle"};
inline constexpr Sound yourTurn{"your-turn"};
inline constexpr Sound newDay{"new-day"};
inline constexpr Sound win{"win"};

} // namespace sound

} // namespace gavestan
