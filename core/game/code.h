#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace gavestan {

/// One game's enum value, in the hands of shared code that must not know which game it is.
/// `Tag` keeps the kinds apart, so that a card cannot be passed as a move.
template <class Tag>
class Code {
public:
    constexpr Code() = default;

    template <class Enum>
        requires std::is_enum_v<Enum>
    constexpr explicit Code(Enum value) : m_value(static_cast<std::uint8_t>(value)) {}

    static constexpr Code fromIndex(std::size_t index) {
        Code code;
        code.m_value = static_cast<std::uint8_t>(index);
        return code;
    }

    template <class Enum>
    constexpr Enum as() const {
        return static_cast<Enum>(m_value);
    }

    constexpr std::size_t index() const { return m_value; }
    constexpr auto operator<=>(const Code&) const = default;

private:
    std::uint8_t m_value = 0;
};

using AnyMove = Code<struct MoveTag>;
using AnyCard = Code<struct CardTag>;
using AnyReason = Code<struct ReasonTag>;

} // namespace gavestan
