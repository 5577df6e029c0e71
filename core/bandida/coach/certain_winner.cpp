#include "core/bandida/coach/certain_winner.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace gavestan::bandida {
namespace {

/// Whether every doubt about a cow is taken at its lowest worth, or at its highest.
enum class Luck : std::uint8_t { Worst, Best };

/// The cows that a seat or a side has yet to steal.
class Loot {
public:
    void add(int worth, Weather day) {
        m_all += worth;
        m_free += day == Weather::Snow ? worth : 0;
        m_forALasso.push_back(takesALasso(day) ? worth : 0);
    }

    int all() const { return m_all; }

    int mostTakenWith(int lassos) const {
        std::vector<int> bestFirst = m_forALasso;
        std::ranges::sort(bestFirst, std::greater());
        bestFirst.resize(static_cast<std::size_t>(lassos));
        int taken = m_free;
        for (const int worth : bestFirst) {
            taken += worth;
        }
        return taken;
    }

private:
    int m_all = 0;
    int m_free = 0;
    std::vector<int> m_forALasso;
};

/// Of a cow that could still be stolen on any day of the week, or scared away.
int worthOnSomeDay(Cow cow, const Week& week, Luck luck) {
    int worth = worthOf(cow, weatherOn(week, 0));
    for (const Weather day : week) {
        worth = luck == Luck::Best ? std::max(worth, worthOf(cow, day))
                                   : std::min(worth, day == Weather::Thunder ? 0 : worthOf(cow, day));
    }
    return worth;
}

Loot lootOf(Seat keeper, const Snapshot& now, Luck luck) {
    const Week& week = now.rules.week;
    const Weather riskiest = week.contains(Weather::Snow) ? Weather::Snow : Weather::Sun;
    Loot loot;
    std::size_t faceDown = 0;
    for (const Seat thief : now.rules.sides.partyOf(keeper)) {
        if (thief == now.turn && (now.mustSteal || now.phase == Phase::ChallengeOrAllow)) {
            loot.add(now.worth(), now.today);
        } else if (thief == now.turn) {
            loot.add(worthOnSomeDay(now.turnedUp, week, luck), riskiest);
        }
        for (const DatedCow cow : now.returningCows(thief)) {
            loot.add(cow.worth(), cow.weather);
        }
        faceDown += static_cast<std::size_t>(now.unseen[thief].size());
    }
    std::vector<int> unseen;
    for (const Cow cow : allCows) {
        unseen.insert(unseen.end(), static_cast<std::size_t>(now.unseenCopies(cow)),
                      worthOnSomeDay(cow, week, luck));
    }
    std::ranges::sort(unseen, {}, [luck](int worth) { return luck == Luck::Best ? -worth : worth; });
    unseen.resize(faceDown);
    for (const int worth : unseen) {
        loot.add(worth, riskiest);
    }
    return loot;
}

} // namespace

std::optional<Seat> certainWinner(const Snapshot& now) {
    if (now.isOver() || !now.rules.lastCall) { // without last call, a cow may never be stolen
        return std::nullopt;
    }
    const Sides& sides = now.rules.sides;
    Seats keepers;
    PerSeat<int> least;
    PerSeat<int> most;
    for (const Seat seat : allSeats(now.seatCount)) {
        if (sides.keeperFor(seat) == seat) {
            const Seat rival = sides.keeperFor(nextSeat(seat, now.seatCount));
            const int lassos = now.rules.lassos ? now.ranchers[rival].lassos : deckSize;
            const Loot worst = lootOf(seat, now, Luck::Worst);
            const Loot best = lootOf(seat, now, Luck::Best);
            keepers.push_back(seat);
            least[seat] = now.ranchers[seat].points + worst.all() - worst.mostTakenWith(lassos);
            most[seat] += now.ranchers[seat].points + best.all();
            most[rival] += best.mostTakenWith(lassos);
        }
    }
    const Seat leader = std::ranges::max(keepers, {}, [&](Seat seat) { return least[seat]; });
    const auto isBeaten = [&](Seat seat) { return seat == leader || most[seat] < least[leader]; };
    return std::ranges::all_of(keepers, isBeaten) ? std::optional(leader) : std::nullopt;
}

} // namespace gavestan::bandida
