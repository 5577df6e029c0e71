#pragma once

#include "core/unexploded_cow/rules/packed_cards.h"

#include <bit>
#include <optional>

namespace gavestan::unexploded_cow {

/// The total above which a pile blows up. Empty if nothing burns.
using FuseLength = std::optional<int>;

inline int totalOf(const Cards& pile, Weather weather) {
    const PackedCards cards(pile);
    if (weather == Weather::Wind) {
        return 9 * cards.numberCount() - cards.total();
    }
    return cards.total() + (weather == Weather::Rain ? wetBombsValue * cards.bombCount() : 0);
}

/// The Bomb with the shortest fuse among `PackedCards::specialKinds`, unless they are wet.
inline std::optional<Card> liveBomb(unsigned specialKinds, Weather weather) {
    const auto shortest = static_cast<Card>(static_cast<int>(Card::Bomb12) + std::countr_zero(specialKinds));
    return isBomb(shortest) && weather != Weather::Rain ? std::optional(shortest) : std::nullopt;
}

inline std::optional<Card> liveBomb(const Cards& pile, Weather weather) {
    return liveBomb(PackedCards(pile).specialKinds(), weather);
}

/// The Bomb's or, with none, the lightning's, which is as long as the longest Bomb's.
constexpr FuseLength burningFuse(std::optional<Card> bomb, Weather weather) {
    if (bomb) {
        return fuseOf(*bomb, weather);
    }
    return weather == Weather::Thunder ? FuseLength(lightningsFuse) : std::nullopt;
}

inline bool blowsUp(const Cards& pile, FuseLength fuse, Weather weather) {
    return fuse && totalOf(pile, weather) > *fuse && !PackedCards(pile).contains(Card::Defuser);
}

/// Whatever the other piles hold.
inline bool isDoomed(const Cards& pile, Weather weather) {
    return blowsUp(pile, burningFuse(liveBomb(pile, weather), weather), weather);
}

} // namespace gavestan::unexploded_cow
