#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gavestan {

/// The six animals. Each game says what their temperaments come to.
enum class Character : std::uint8_t {
    /// Takes risks.
    Kakoli,
    /// Loves bluffing.
    Bozbozi,
    /// Plays safe.
    Pashmak,
    /// Is stubborn.
    Makhmal,
    /// Counts cards.
    Noktala,
    /// Guards cows.
    Hapoo,
};

inline constexpr std::array allCharacters{Character::Kakoli,  Character::Bozbozi, Character::Pashmak,
                                          Character::Makhmal, Character::Noktala, Character::Hapoo};
inline constexpr std::array<std::string_view, allCharacters.size()> characterNames{
    "kakoli", "bozbozi", "pashmak", "makhmal", "noktala", "hapoo"};

/// In the order of `Character`.
template <class T>
using PerCharacter = std::array<T, allCharacters.size()>;

constexpr std::size_t numberOf(Character character) {
    return static_cast<std::size_t>(character);
}

} // namespace gavestan
