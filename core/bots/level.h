#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gavestan {

enum class Level : std::uint8_t { Easy, Medium, Hard, Expert };

inline constexpr Level strongestLevel = Level::Expert;
inline constexpr std::array<std::string_view, 4> levelNames{"easy", "medium", "hard", "expert"};

} // namespace gavestan
