#include "core/bandida/bots/sure_winner.h"

namespace gavestan::bandida {
namespace {

/// The points in a pile, and those that the next seat gets by lassoing its best cows.
struct Haul {
    int all = 0;
    int taken = 0;
};

/// With the best and the worst cows that could be face down in it.
struct PileBounds {
    Haul best;
    Haul worst;
};

/// How many there are of each of `allCows`.
using Herd = std::array<int, allCows.size()>;

Haul haulOf(const Herd& herd, int lassos) {
    Haul haul;
    for (const Cow cow : {Cow::Golden, Cow::Bull, Cow::Ordinary}) {
        const int count = herd[static_cast<std::size_t>(cow)];
        const int taken = std::min(count, lassos);
        haul.all += count * valueOf(cow);
        haul.taken += taken * valueOf(cow);
        lassos -= taken;
    }
    return haul;
}

PileBounds boundsOf(const Situation& situation, Seat seat) {
    const State& state = situation.state();
    Herd worst{};
    int faceDown = state.unseen[seat].size();
    for (const Cow cow : state.ranchers[seat].leftCows) {
        ++worst[static_cast<std::size_t>(cow)];
    }
    if (seat == state.turn) {
        ++(situation.awaitsCow() ? faceDown : worst[static_cast<std::size_t>(state.turnedUp)]);
    }
    Herd best = worst;
    worst.front() += faceDown;
    for (const Cow cow : {Cow::Golden, Cow::Bull, Cow::Ordinary}) {
        const int lucky = std::min(faceDown, situation.unseen(cow));
        best[static_cast<std::size_t>(cow)] += lucky;
        faceDown -= lucky;
    }
    const int lassos = state.rules.lassos ? state.ranchers[nextSeat(seat, state.seatCount)].lassos : deckSize;
    return {haulOf(best, lassos), haulOf(worst, lassos)};
}

} // namespace

std::optional<Seat> sureWinner(const Situation& situation) {
    const State& state = situation.state();
    if (!state.rules.lastCall) {
        return std::nullopt; // the cows may never be stolen at all
    }
    const Seats& seats = allSeats(state.seatCount);
    PerSeat<PileBounds, 4> piles;
    PerSeat<int, 4> least;
    PerSeat<int, 4> most;
    for (const Seat seat : seats) {
        const Seat rival = nextSeat(seat, state.seatCount);
        const auto& [best, worst] = piles[seat] = boundsOf(situation, seat);
        const int points = state.ranchers[seat].points();
        least[seat] += points + worst.all - worst.taken;
        least[rival] += worst.taken;
        most[seat] += points + best.all;
        most[rival] += best.taken;
    }
    const Seat leader = std::ranges::max(seats, {}, [&](Seat seat) { return least[seat]; });
    const auto isBeaten = [&](Seat seat) {
        const int lostToLeader = nextSeat(seat, state.seatCount) == leader ? piles[seat].worst.taken : 0;
        return seat == leader || most[seat] - lostToLeader < least[leader];
    };
    return std::ranges::all_of(seats, isBeaten) ? std::optional(leader) : std::nullopt;
}

} // namespace gavestan::bandida
