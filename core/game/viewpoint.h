#pragma once

#include "core/game/fixed_list.h"
#include "core/game/seat.h"

#include <cstdint>
#include <optional>

namespace gavestan {

/// Who is looking at a game, and so which cards they may see.
class Viewpoint {
public:
    static constexpr Viewpoint spectator() { return {std::nullopt, false}; }
    static constexpr Viewpoint of(Seat seat) { return {seat, false}; }
    static constexpr Viewpoint allCardsUp() { return {std::nullopt, true}; }

    constexpr std::optional<Seat> seat() const { return m_seat; }
    constexpr bool seesEverything() const { return m_seesEverything; }
    constexpr bool seesCardsOf(Seat owner) const { return m_seesEverything || m_seat == owner; }

    constexpr bool operator==(const Viewpoint&) const = default;

private:
    constexpr Viewpoint(std::optional<Seat> seat, bool seesEverything)
        : m_seat(seat), m_seesEverything(seesEverything) {}

    std::optional<Seat> m_seat;
    bool m_seesEverything;
};

/// A card as somebody sees it: empty when they see only its back.
template <class Card>
using Seen = std::optional<Card>;

template <class Card, std::uint8_t Capacity>
constexpr FixedList<Seen<Card>, Capacity> shownIf(bool visible, const FixedList<Card, Capacity>& cards) {
    FixedList<Seen<Card>, Capacity> seen;
    for (const Card card : cards) {
        seen.push_back(visible ? Seen<Card>(card) : std::nullopt);
    }
    return seen;
}

} // namespace gavestan
