#pragma once

#include "core/game/fixed_list.h"
#include "core/game/weather.h"

#include <array>
#include <cstdint>

namespace gavestan::unexploded_cow {

enum class Card : std::uint8_t {
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Bomb12,
    Bomb13,
    Bomb14,
    Bomb15,
    Defuser
};

inline constexpr int cardKinds = 13;
inline constexpr std::array<Card, cardKinds> allCards{
    Card::One,   Card::Two,    Card::Three,  Card::Four,   Card::Five,   Card::Six,    Card::Seven,
    Card::Eight, Card::Bomb12, Card::Bomb13, Card::Bomb14, Card::Bomb15, Card::Defuser};
inline constexpr int handSize = 4;
inline constexpr int largestDeck = 38;

/// A hand, or a pile played from one.
using Cards = FixedList<Card, handSize>;

/// Playing a card has that card's value.
enum class Move : std::uint8_t { Pass = cardKinds };

/// Five would do, but with seven the list fills a register, and is much quicker to pass around.
using Moves = FixedList<Move, 7>;

constexpr Move play(Card card) {
    return static_cast<Move>(card);
}

constexpr Card cardOf(Move move) {
    return static_cast<Card>(move);
}

constexpr bool isNumber(Card card) {
    return card <= Card::Eight;
}

constexpr bool isBomb(Card card) {
    return card >= Card::Bomb12 && card <= Card::Bomb15;
}

inline constexpr int wetBombsValue = 10;
inline constexpr int lightningsFuse = 15;

/// A Defuser counts 0, and so does a dry Bomb.
constexpr int valueOf(Card card, Weather weather) {
    if (!isNumber(card)) {
        return isBomb(card) && weather == Weather::Rain ? wetBombsValue : 0;
    }
    const int printed = static_cast<int>(card) + 1;
    return weather == Weather::Wind ? 9 - printed : printed;
}

/// How much shorter every Bomb's fuse is.
constexpr int shorteningIn(Weather weather) {
    return weather == Weather::Heat ? 5 : 0;
}

/// In the rain it does not burn at all.
constexpr int fuseOf(Card bomb, Weather weather) {
    return 12 + static_cast<int>(bomb) - static_cast<int>(Card::Bomb12) - shorteningIn(weather);
}

constexpr int mostCardsOnAPile(Weather weather) {
    return weather == Weather::Snow ? 2 : handSize;
}

constexpr int copiesOf(Card card, bool withSpecials) {
    if (isNumber(card)) {
        return 4;
    }
    if (!withSpecials) {
        return 0;
    }
    return isBomb(card) ? 1 : 2;
}

} // namespace gavestan::unexploded_cow
