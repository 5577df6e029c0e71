#pragma once

#include <cstdint>
#include <optional>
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
    /// How the game was played before it had this option. Every option that is added to a released game needs
    /// one, or the records from before could not be read.
    std::optional<OptionValue> ifMissing{};
};

/// One value for each of a game's `OptionSpec`s, in their order.
using Options = std::vector<OptionValue>;

} // namespace gavestan
