// Prints ui/story/way_home.inc: for each stop of the way home and each size of company, how strong the
// animals are, and deals on which all of its goals can be met. Run it through tests/tools/bots.

#include "app/window_games.h"
#include "tests/tools/fair_deals.h"

#include <QCoreApplication>

namespace gavestan::test {
namespace {

constexpr int dealsOfATable = 48;
/// That of `medium`. Above it bots look ahead, and the search for deals would take hours.
constexpr int strongestRung = 9;

/// What a mixed family should win: three games in four at first, falling evenly to one in three.
double wantedShare(const Stop& stop) {
    return std::lerp(3.0 / 4, 1.0 / 3,
                     (stop.ordinal - 1.0) / static_cast<double>(stopsOn(Road::Home).size() - 1));
}

/// The rivals climb the ladder a rung at a time in turn, the host first, which gives finer steps.
std::vector<int> rungsAfter(int steps, int rivals) {
    std::vector<int> rungs;
    for (int behind = rivals - 1; behind >= 0; --behind) {
        rungs.push_back((steps + behind) / rivals);
    }
    return rungs;
}

void climb(Stop& stop, int steps) {
    for (qsizetype place = 0; const int rung : rungsAfter(steps, static_cast<int>(stop.rivals.size()))) {
        stop.rivals[place++].bot = Strength(static_cast<Rung>(rung));
    }
}

double mixedFamilysShare(const Stop& stop, int games) {
    return meanOf(playMany(games,
                           [&](int number) {
                               Random random{static_cast<std::uint64_t>(number)};
                               return starsOf(playedAt(stop, guestsFor(stop), mixedFamily(number),
                                                       Clovers::None, random))[0]
                                          ? 1.0
                                          : 0.0;
                           }))
        .value;
}

/// Walks from `steps` toward the wanted share, and stops at the nearer side of it.
int stepsFor(Stop& stop, int steps, int games) {
    const auto surplusAt = [&](int tried) {
        climb(stop, tried);
        return mixedFamilysShare(stop, games) - wantedShare(stop);
    };
    const int most = strongestRung * static_cast<int>(stop.rivals.size());
    double surplus = surplusAt(steps);
    const int way = surplus > 0 ? 1 : -1;
    while (surplus * way > 0 && steps + way >= 0 && steps + way <= most) {
        const double next = surplusAt(steps + way);
        if (next * way < 0 && std::abs(next) > std::abs(surplus)) {
            break;
        }
        steps += way;
        surplus = next;
    }
    climb(stop, steps);
    return steps;
}

/// The deals depend on the rivals, and the rivals' strength on the deals, so each is found twice.
void printTuning(Stop stop) {
    const int rivals = static_cast<int>(stop.rivals.size());
    stop.deals.resize(1000);
    std::iota(stop.deals.begin(), stop.deals.end(), 0);
    int steps = static_cast<int>(newcomersRung) * rivals;
    for (const int games : {120, 600}) {
        steps = stepsFor(stop, steps, games);
        stop.deals = fairDeals(stop, dealsOfATable);
    }
    std::cout << "// Stop " << stop.ordinal << ", for " << stop.companySize << "\n{";
    printNumbers(rungsAfter(steps, rivals));
    std::cout << ", ";
    printNumbers(stop.deals);
    std::cout << "},\n";
}

} // namespace
} // namespace gavestan::test

int main(int argc, char** argv) try {
    using namespace gavestan;
    const QCoreApplication application(argc, argv);
    registerWindowGames();
    std::cout << std::unitbuf << "// Written by `tests/tools/bots way-home-tuning`.\n";
    for (const Stop* table : test::tablesOnTheWayHome()) {
        test::printTuning(*table);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
