#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace gavestan {

enum class Preset : std::uint8_t { Family, Booklet };

/// An option's value, typed as in the record.
using OptionValue = std::variant<bool, int, std::string_view>;

struct OptionSpec {
    std::string_view key;
    std::span<const OptionValue> values;
};

/// One value for each of a game's `OptionSpec`s, in their order.
using Options = std::vector<OptionValue>;

} // namespace gavestan
