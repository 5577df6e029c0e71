#include "core/unexploded_cow/sides/race.h"

namespace gavestan::unexploded_cow {
namespace {

/// Roughly how often a side of so many seats wins a challenge that is not a tie, fitted to whole games of
/// bots.
double shareOfChallenges(int seats, int rivals) {
    const int larger = std::max(seats, rivals);
    const double largers =
        seats == rivals ? 0.5 : std::array{0.75, 0.68, 0.77}.at(static_cast<std::size_t>(larger - 2));
    return seats == larger ? largers : 1 - largers;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the cows that are needed
double chanceNeeding(int own, int theirs, double share, const Week& week, int day) {
    if (own <= 0 || theirs <= 0) {
        return own <= 0 ? 1 : 0;
    }
    const int prize = prizeIn(weatherOn(week, day));
    return share * chanceNeeding(own - prize, theirs, share, week, day + 1) +
           (1 - share) * chanceNeeding(own, theirs - prize, share, week, day + 1);
}

} // namespace

double chanceInTheRace(const Table& table, Seat seat, int won, int lost, int days) {
    const Sides& sides = table.rules.sides;
    const Seats rivals = sides.seatsOn(otherThan(sides[seat]));
    return chanceNeeding(table.cowsStillNeededBy(seat) - won, table.cowsStillNeededBy(rivals.front()) - lost,
                         shareOfChallenges(sides.sizeOf(sides[seat]), rivals.size()), table.rules.week,
                         table.day + days);
}

} // namespace gavestan::unexploded_cow
