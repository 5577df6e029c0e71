#pragma once

#include "core/game/fixed_list.h"
#include "core/game/seat.h"
#include "core/game/sides.h"

#include <cstdint>
#include <optional>

namespace gavestan {

/// Who is looking at a game, and so which cards they may see.
class Viewpoint {
public:
    static constexpr Viewpoint spectator() { return {{}, false}; }
    static constexpr Viewpoint of(Seat seat) { return {{seat}, false}; }
    /// The viewpoint of seats that show each other their cards.
    static constexpr Viewpoint sharedBy(const Seats& seats) { return {seats, false}; }
    static constexpr Viewpoint allCardsUp() { return {{}, true}; }

    /// A seat knows all that its partners know.
    constexpr Viewpoint withPartners(const Sides& sides) const {
        Viewpoint wider = *this;
        for (const Seat seat : m_seats) {
            for (const Seat partner : without(sides.partyOf(seat), wider.m_seats)) {
                wider.m_seats.push_back(partner);
            }
        }
        return wider;
    }

    constexpr bool seesEverything() const { return m_seesEverything; }
    constexpr bool seesCardsOf(Seat owner) const { return m_seesEverything || m_seats.contains(owner); }

    constexpr bool operator==(const Viewpoint&) const = default;

private:
    constexpr Viewpoint(const Seats& seats, bool seesEverything)
        : m_seats(seats), m_seesEverything(seesEverything) {}

    Seats m_seats;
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
