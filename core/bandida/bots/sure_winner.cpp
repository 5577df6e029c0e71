#include "core/bandida/bots/sure_winner.h"

namespace gavestan::bandida {
namespace {

/// The points in a pile, and those that the next seat gets by lassoing its best cows.
struct Haul {
    int all = 0;
    int taken = 0;
};

/// What a pile can come to, whatever cows are face down in it.
struct PileBounds {
    /// The most that its owner, and the next seat, could get from it.
    Haul best;
    /// What its owner can make sure of, by stealing each cow at once.
    int keptAtLeast = 0;
    /// What the next seat can make sure of.
    int takenAtLeast = 0;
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

PileBounds boundsOf(const Situation& situation, Seat seat, int lassos) {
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
    const Haul leanest = haulOf(worst, lassos);
    return {haulOf(best, lassos), leanest.all - leanest.taken, leanest.taken};
}

/// Cows by their worth, and by what it takes to win one back.
class Stakes {
public:
    void add(int worth, Weather weather) {
        m_haul.all += worth;
        m_haul.taken += weather == Weather::Snow ? worth : 0;
        m_forALasso[worth] += takesALasso(weather) ? 1 : 0;
    }

    Haul haul(int lassos) const {
        Haul haul = m_haul;
        for (int worth = highestWorth; worth > 0; --worth) {
            const int taken = std::min(m_forALasso[worth], lassos);
            haul.taken += taken * worth;
            lassos -= taken;
        }
        return haul;
    }

private:
    static constexpr int highestWorth = worthOf(Cow::Golden, Weather::Rainbow);

    Haul m_haul;
    std::array<int, highestWorth + 1> m_forALasso{};
};

/// A left cow's day is fixed. One that is face down can be stolen when it comes up, or on any day that it
/// might come back on.
PileBounds boundsUnderWeather(const Situation& situation, Seat seat, int lassos) {
    const State& state = situation.state();
    const bool isTurningUp = seat == state.turn && situation.awaitsCow();
    Stakes known;
    if (seat == state.turn && !isTurningUp) {
        known.add(state.worth(), state.today);
    }
    for (const DatedCow cow : state.returningCows(seat)) {
        known.add(cow.worth(), cow.weather);
    }

    Stakes worst = known;
    Stakes best = known;
    const int firstDay = isTurningUp ? 0 : state.daysUntil(seat, 0);
    const int faceDown = state.unseen[seat].size() + (isTurningUp ? 1 : 0);
    const int firstReturn = firstDay + faceDown + state.ranchers[seat].leftCows.size();
    const auto worthsIn = [](Weather weather) {
        return std::minmax({worthOf(Cow::Ordinary, weather), worthOf(Cow::Golden, weather)});
    };
    int mostLater = 0;
    bool mayReturnInSnow = false;
    for (int cow = 0; cow < faceDown; ++cow) {
        const Weather today = state.weatherIn(firstDay + cow);
        const Weather later = state.weatherIn(firstReturn + cow);
        mostLater = std::max(mostLater, worthsIn(later).second);
        mayReturnInSnow = mayReturnInSnow || later == Weather::Snow;
        worst.add(worthsIn(today).first, today);
        best.add(std::max(worthsIn(today).second, mostLater),
                 mayReturnInSnow || today == Weather::Snow ? Weather::Snow : Weather::Sun);
    }
    const Haul leanest = worst.haul(lassos);
    return {best.haul(lassos), leanest.all - leanest.taken, known.haul(lassos).taken};
}

} // namespace

std::optional<Seat> sureWinner(const Situation& situation) {
    const State& state = situation.state();
    if (!state.rules.lastCall) {
        return std::nullopt; // the cows may never be stolen at all
    }
    if (!state.rules.sides.empty()) {
        return std::nullopt; // its bounds are for one pile and one store of lassos
    }
    const Seats& seats = allSeats(state.seatCount);
    PerSeat<PileBounds, 4> piles;
    PerSeat<int, 4> least;
    PerSeat<int, 4> most;
    for (const Seat seat : seats) {
        const Seat rival = nextSeat(seat, state.seatCount);
        const int lassos = state.rules.lassos ? state.ranchers[rival].lassos : deckSize;
        const PileBounds& pile = piles[seat] =
            (state.rules.week.empty() ? boundsOf : boundsUnderWeather)(situation, seat, lassos);
        least[seat] += state.ranchers[seat].points + pile.keptAtLeast;
        least[rival] += pile.takenAtLeast;
        most[seat] += state.ranchers[seat].points + pile.best.all;
        most[rival] += pile.best.taken;
    }

    const Seat leader = std::ranges::max(seats, {}, [&](Seat seat) { return least[seat]; });
    const auto isBeaten = [&](Seat seat) {
        const int lostToLeader = nextSeat(seat, state.seatCount) == leader ? piles[seat].takenAtLeast : 0;
        return seat == leader || most[seat] - lostToLeader < least[leader];
    };
    return std::ranges::all_of(seats, isBeaten) ? std::optional(leader) : std::nullopt;
}

} // namespace gavestan::bandida
