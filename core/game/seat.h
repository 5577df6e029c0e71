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
    const int next = numberOf(seat) + 1;
    return seatAt(next * static_cast<int>(next != seatCount)); // with no branch for search to mispredict
}

/// For each number of seats and each first seat. Search asks for these too often to build them each time.
inline constexpr auto roundsOfSeats = [] {
    std::array<std::array<Seats, mostSeats>, mostSeats + 1> rounds{};
    for (int count = 1; count <= mostSeats; ++count) {
        for (int first = 0; first < count; ++first) {
            for (int step = 0; step < count; ++step) {
                rounds[count][first].push_back(seatAt((first + step) % count));
            }
        }
    }
    return rounds;
}();

/// Every seat once, clockwise from `first`.
constexpr const Seats& allSeats(int seatCount, Seat first = Seat{}) {
    assert(seatCount >= 0 && seatCount <= mostSeats);
    return roundsOfSeats[seatCount][numberOf(first)];
}

constexpr Seats without(Seats seats, const Seats& others) {
    for (const Seat other : others) {
        if (seats.contains(other)) {
            seats.removeOne(other);
        }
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
