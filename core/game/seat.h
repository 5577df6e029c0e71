#pragma once

#include "core/game/fixed_list.h"

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace gavestan {

/// Seats are numbered from 0, clockwise.
enum class Seat : std::uint8_t {};

inline constexpr int mostSeats = 6;

using Seats = FixedList<Seat, mostSeats>;

constexpr Seat seatAt(int number) {
    return static_cast<Seat>(number);
}

constexpr int numberOf(Seat seat) {
    return static_cast<int>(seat);
}

constexpr Seat nextSeat(Seat seat, int seatCount) {
    return seatAt(numberOf(seat) + 1 == seatCount ? 0 : numberOf(seat) + 1);
}

/// Every seat once, clockwise from `first`.
constexpr Seats allSeats(int seatCount, Seat first = Seat{}) {
    Seats seats;
    for (Seat seat = first; seats.size() < seatCount; seat = nextSeat(seat, seatCount)) {
        seats.push_back(seat);
    }
    return seats;
}

template <class T, std::size_t Count = mostSeats>
class PerSeat {
public:
    constexpr T& operator[](Seat seat) { return m_items[checked(seat)]; }
    constexpr const T& operator[](Seat seat) const { return m_items[checked(seat)]; }
    bool operator==(const PerSeat& other) const { return m_items == other.m_items; }

private:
    static constexpr std::size_t checked(Seat seat) {
        assert(static_cast<std::size_t>(seat) < Count);
        return static_cast<std::size_t>(seat);
    }

    std::array<T, Count> m_items{};
};

} // namespace gavestan
