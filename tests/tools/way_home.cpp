// Prints how stand-ins do on the way home, for docs/measurements.md. Run it through tests/tools/bots.

#include "app/window_games.h"
#include "tests/support/journey_play.h"
#include "tests/support/many_games.h"

#include <QCoreApplication>

#include <iostream>

namespace gavestan::test {
namespace {

/// The percentage of games in which each goal is met. The seeds are not those of the tuning.
std::array<long, goalsAtAStop> ratesAt(const Stop& stop, int games, Clovers clovers,
                                       StandIns (*family)(int)) {
    const std::vector<Stars> earned = playMany(games, [&](int number) {
        Random random{static_cast<std::uint64_t>(stop.number), static_cast<std::uint64_t>(number)};
        return starsOf(playedAt(stop, guestsFor(stop), family(number), clovers, random));
    });
    std::array<long, goalsAtAStop> rates{};
    for (std::size_t goal = 0; goal < goalsAtAStop; ++goal) {
        const auto count = std::ranges::count_if(earned, [goal](Stars stars) { return stars.test(goal); });
        rates.at(goal) = std::lround(100.0 * static_cast<double>(count) / games);
    }
    return rates;
}

void printForEachCompany(const Stop& stop, const std::function<long(const Stop&)>& figure) {
    for (int size = 1; size <= mostWayfarers; ++size) {
        std::cout << (size == 1 ? " " : ", ") << figure(*stop.fittedTo(size));
    }
    std::cout << " |";
}

void printRow(const Stop& stop) {
    std::cout << "| " << stop.ordinal << " |";
    for (const Clovers clovers : {Clovers::None, Clovers::One}) {
        printForEachCompany(
            stop, [&](const Stop& table) { return ratesAt(table, 600, clovers, mixedFamily).front(); });
    }
    printForEachCompany(stop, [](const Stop& table) {
        return std::ranges::min(
            ratesAt(table, 40, Clovers::None, [](int) { return allLike(Level::Expert); }));
    });
    std::cout << '\n';
}

} // namespace
} // namespace gavestan::test

int main(int argc, char** argv) try {
    using namespace gavestan;
    const QCoreApplication application(argc, argv);
    registerWindowGames();
    std::cout << std::unitbuf
              << "| stop | a mixed family wins | with one clover | the experts' rarest goal |\n";
    for (const Stop* stop : stopsOn(Road::Home)) {
        test::printRow(*stop);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
