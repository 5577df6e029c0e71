#pragma once

#include "core/game/character.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gavestan {

/// The farm animals are the bots'. People never get one: calling someone a cow is an insult in Persian.
enum class Portrait : std::uint8_t {
    Rooster,
    Goat,
    Sheep,
    Donkey,
    Duck,
    Dog,
    Sun,
    Girl,
    Boy,
    Woman,
    Man,
    Grandmother,
    Grandfather,
    Lion,
    Nightingale,
    Cat,
    /// The Journey's last rival.
    Fox,
};

/// The portraits' names in files, and in the names of their art.
inline constexpr std::array<std::string_view, 17> portraitNames{
    "rooster", "goat", "sheep",       "donkey",      "duck", "dog",         "sun", "girl", "boy",
    "woman",   "man",  "grandmother", "grandfather", "lion", "nightingale", "cat", "fox"};

inline constexpr PerCharacter<Portrait> botPortraits{Portrait::Rooster, Portrait::Goat, Portrait::Sheep,
                                                     Portrait::Donkey,  Portrait::Duck, Portrait::Dog};
inline constexpr std::array peoplePortraits{
    Portrait::Sun,         Portrait::Girl,        Portrait::Boy,  Portrait::Woman,       Portrait::Man,
    Portrait::Grandmother, Portrait::Grandfather, Portrait::Lion, Portrait::Nightingale, Portrait::Cat};

constexpr Portrait portraitOf(Character character) {
    return botPortraits[numberOf(character)];
}

/// Empty for a person's portrait, and for the fox.
constexpr std::optional<Character> characterWith(Portrait portrait) {
    for (const Character character : allCharacters) {
        if (portraitOf(character) == portrait) {
            return character;
        }
    }
    return std::nullopt;
}

constexpr bool isElder(Portrait portrait) {
    return portrait == Portrait::Grandmother || portrait == Portrait::Grandfather;
}

} // namespace gavestan
