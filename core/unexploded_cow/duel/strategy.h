#pragma once

#include "core/unexploded_cow/duel/splits.h"

// A two-seat challenge, from one seat. Cards go face down, so all that a seat learns during it is when its
// rival passes. A challenge therefore follows one of four lines: on lines 1 to 3 the seat sees that pass when
// it has so many cards down, and on line 0 it never does while it has a choice.
namespace gavestan::unexploded_cow::duel {

inline constexpr int lineCount = 4;

using PerLine = std::array<float, lineCount>;

enum class Role : std::uint8_t { Leader, Follower };

constexpr Role otherThan(Role role) {
    return role == Role::Leader ? Role::Follower : Role::Leader;
}

constexpr Role roleOf(Seat seat, const Scene& scene) {
    return seat == scene.leader ? Role::Leader : Role::Follower;
}

/// The line that a seat is on, if its rival ends with so many cards down.
constexpr int lineAgainst(int rivalsCards, Role own) {
    const int ownCards = rivalsCards + (own == Role::Leader ? 1 : 0);
    return ownCards < handSize ? ownCards : 0;
}

/// With so many cards down, a seat cannot yet tell a later line from line 0.
constexpr int lineAsSeen(int line, int ownCards) {
    return line <= ownCards ? line : 0;
}

/// To play the card at one of the hand's four places, or to pass.
inline constexpr int passing = handSize;

template <class T>
using PerAction = std::array<T, handSize + 1>;

constexpr bool isLegal(int action, PileMask played, Role role) {
    return action == passing ? played != 0 || role == Role::Follower : (played & bitOf(action)) == 0;
}

/// How one hand is played: the odds of each action with each pile, on each line.
using Strategy = PerSplit<PerAction<PerLine>>;

/// A number for each pile on each line.
using PerEnding = PerSplit<PerLine>;

/// How likely the hand is to have each pile down at some moment.
PerEnding reachOf(const Strategy& strategy);
/// How likely it is to end with each pile.
PerEnding endingsOf(const Strategy& strategy);

} // namespace gavestan::unexploded_cow::duel
