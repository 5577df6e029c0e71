#pragma once

#include "core/bandida/rules/rules.h"
#include "core/game/random.h"

#include <array>
#include <cstdint>

namespace gavestan::bandida {

/// Each seat's chance to win.
using WinShares = PerSeat<double, 4>;

/// A game that a bot plays on in its head. It is built from what everybody knows, so its face-down
/// cows are stand-ins.
class Situation {
public:
    explicit Situation(const Snapshot& now);
    /// The situation before the first cow is revealed.
    Situation(const Rules& rules, int seatCount, Seat first);

    const State& state() const { return m_state; }
    int unseen(Cow cow) const { return m_unseen[static_cast<std::size_t>(cow)]; }
    int unseenCount() const { return m_unseen[0] + m_unseen[1] + m_unseen[2]; }

    /// A cow that nobody has seen is being turned up, and `reveal` must come next.
    bool awaitsCow() const { return m_awaitsCow; }

    void reveal(Cow cow) {
        m_state.turnedUp = cow;
        --m_unseen[static_cast<std::size_t>(cow)];
        m_awaitsCow = false;
    }

    void play(Move move) {
        const int before = faceDownCount();
        Bandida::apply(m_state, move, nullptr, IgnoreEvents{});
        m_awaitsCow = faceDownCount() < before;
    }

    /// The cows in the piles that nobody has seen.
    int faceDownCount() const {
        int count = 0;
        for (int seat = 0; seat < 4; ++seat) {
            count += m_state.unseen[seatAt(seat)].size();
        }
        return count;
    }

    /// Makes the stand-ins one of the ways that the unseen cows could lie.
    void imagineCows(Random& random);

    /// Who has won, in a game that is over.
    WinShares result() const;

private:
    State m_state;
    std::array<std::uint8_t, allCows.size()> m_unseen{};
    bool m_awaitsCow = false;
};

} // namespace gavestan::bandida
