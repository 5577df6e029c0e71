#pragma once

#include "core/game/options.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace gavestan {

inline constexpr std::array<std::string_view, 2> presetNames{"family", "booklet"};

/// The enum value or `Code` whose name fits, where `names` lists them in order.
template <class T>
std::optional<T> firstNamed(std::span<const std::string_view> names, const auto& fits) {
    const auto found = std::ranges::find_if(names, fits);
    if (found == names.end()) {
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(found - names.begin());
    if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(index);
    } else {
        return T::fromIndex(index);
    }
}

template <class T>
std::optional<T> named(std::span<const std::string_view> names, std::string_view name) {
    return firstNamed<T>(names, [name](std::string_view known) { return known == name; });
}

template <class T>
std::string_view nameOf(std::span<const std::string_view> names, T value) {
    if constexpr (std::is_enum_v<T>) {
        return names[static_cast<std::size_t>(value)];
    } else {
        return names[value.index()];
    }
}

} // namespace gavestan
