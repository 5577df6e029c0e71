#pragma once

#include "core/game/seat.h"

#include <algorithm>
#include <bit>
#include <span>

namespace gavestan {

enum class Side : std::uint8_t { First, Second };

inline constexpr std::array bothSides{Side::First, Side::Second};

constexpr Side otherThan(Side side) {
    return side == Side::First ? Side::Second : Side::First;
}

/// How many seats the two sides have.
struct SideSizes {
    int larger = 0;
    int smaller = 0;

    bool operator==(const SideSizes&) const = default;
};

/// Each seat's side, from seat 0 on. Empty where each plays for themselves, and a seat is then a party of
/// one.
class Sides {
public:
    using value_type = Side;

    constexpr Sides() = default;
    constexpr Sides(std::initializer_list<Side> bySeat) {
        for (const Side side : bySeat) {
            push_back(side);
        }
    }

    constexpr void push_back(Side side) { m_seats[indexOf(side)] |= bitOf(seatAt(size())); }
    constexpr int size() const { return std::popcount(unsigned{m_seats[0]} | m_seats[1]); }
    constexpr bool empty() const { return (m_seats[0] | m_seats[1]) == 0; }
    constexpr Side operator[](Seat seat) const {
        return (m_seats[1] & bitOf(seat)) != 0 ? Side::Second : Side::First;
    }

    constexpr int sizeOf(Side side) const { return std::popcount(m_seats[indexOf(side)]); }
    constexpr SideSizes sizes() const {
        return {std::max(sizeOf(Side::First), sizeOf(Side::Second)),
                std::min(sizeOf(Side::First), sizeOf(Side::Second))};
    }

    constexpr Seats seatsOn(Side side) const {
        Seats seats;
        for (const Seat seat : allSeats(size())) {
            if ((*this)[seat] == side) {
                seats.push_back(seat);
            }
        }
        return seats;
    }

    /// The seat and its partners.
    constexpr Seats partyOf(Seat seat) const { return empty() ? Seats{seat} : seatsOn((*this)[seat]); }
    constexpr Seats partnersOf(Seat seat) const { return without(partyOf(seat), {seat}); }
    /// A seat is together with itself, too.
    constexpr bool areTogether(Seat one, Seat other) const { return keeperFor(one) == keeperFor(other); }

    /// The first seat of a party keeps all that the party shares, such as its cows.
    constexpr Seat keeperFor(Seat seat) const {
        return empty() ? seat : seatAt(std::countr_zero(m_seats[indexOf((*this)[seat])]));
    }

    bool operator==(const Sides&) const = default;

private:
    static constexpr std::size_t indexOf(Side side) { return static_cast<std::size_t>(side); }
    static constexpr std::uint8_t bitOf(Seat seat) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(seat));
    }

    /// A bit for each seat of each side, since search copies this with every state.
    std::array<std::uint8_t, 2> m_seats{};
};

/// The tables at which a game can be played in sides.
struct SideTables {
    /// None, for a game that has no sides.
    std::span<const SideSizes> sizes{};
    /// Whether each seat must have rivals for neighbours.
    bool mustAlternate = false;

    constexpr bool has(SideSizes wanted) const { return std::ranges::count(sizes, wanted) > 0; }

    constexpr int largestSide() const {
        return sizes.empty() ? 0 : std::ranges::max(sizes, {}, &SideSizes::larger).larger;
    }

    constexpr bool allow(const Sides& sides) const {
        const auto hasARivalNext = [&](Seat seat) {
            return sides[seat] != sides[nextSeat(seat, sides.size())];
        };
        return has(sides.sizes()) &&
               (!mustAlternate || std::ranges::all_of(allSeats(sides.size()), hasARivalNext));
    }
};

} // namespace gavestan
