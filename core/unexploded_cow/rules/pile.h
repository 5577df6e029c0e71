#pragma once

#include "core/unexploded_cow/rules/packed_cards.h"

#include <optional>

namespace gavestan::unexploded_cow {

inline int totalOf(const Cards& pile) {
    return PackedCards(pile).total();
}

/// The Bomb with the shortest fuse among `PackedCards::specialKinds`.
inline std::optional<Card> shortestFuse(unsigned specialKinds) {
    const auto shortest = static_cast<Card>(static_cast<int>(Card::Bomb12) + std::countr_zero(specialKinds));
    return isBomb(shortest) ? std::optional(shortest) : std::nullopt;
}

inline std::optional<Card> shortestFuse(const Cards& pile) {
    return shortestFuse(PackedCards(pile).specialKinds());
}

inline bool isOverTheFuse(const Cards& pile, std::optional<Card> bomb) {
    return bomb && totalOf(pile) > fuseOf(*bomb);
}

inline bool blowsUp(const Cards& pile, std::optional<Card> bomb) {
    return isOverTheFuse(pile, bomb) && !PackedCards(pile).contains(Card::Defuser);
}

} // namespace gavestan::unexploded_cow
