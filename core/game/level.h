#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gavestan {

enum class Level : std::uint8_t { Easy, Medium, Hard, Expert };

inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard, Level::Expert};
inline constexpr Level strongestLevel = Level::Expert;
inline constexpr std::array<std::string_view, 4> levelNames{"easy", "medium", "hard", "expert"};

constexpr Level stronger(Level level) {
    return level == strongestLevel ? level : static_cast<Level>(static_cast<int>(level) + 1);
}

} // namespace gavestan
