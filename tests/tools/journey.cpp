// Prints how often stand-ins earn each star of the Journey, for docs/measurements.md. Run it through
// tests/tools/bots.

#include "app/window_games.h"
#include "tests/support/journey_play.h"
#include "tests/support/many_games.h"

#include <QCoreApplication>

#include <iostream>

namespace gavestan::test {
namespace {

void printRates(const Stop& stop, Level standIn, Clovers clovers) {
    const int games = standIn == Level::Expert ? 100 : 400;
    const std::vector<Stars> earned = playMany(games, [&](int number) {
        Random random{static_cast<std::uint64_t>(stop.number), static_cast<std::uint64_t>(number)};
        return starsOf(playedAt(stop, Player::of(Person::newGuest(1)), standIn, clovers, random));
    });
    for (std::size_t goal = 0; goal < (clovers == Clovers::None ? goalsAtAStop : 1); ++goal) {
        const auto count = std::ranges::count_if(earned, [goal](Stars stars) { return stars.test(goal); });
        std::cout << (goal == 0 ? " " : ", ") << std::lround(100.0 * static_cast<double>(count) / games);
    }
    std::cout << " |";
}

} // namespace
} // namespace gavestan::test

int main(int argc, char** argv) try {
    using namespace gavestan;
    const QCoreApplication application(argc, argv);
    registerWindowGames();
    std::cout
        << std::unitbuf
        << "| stop | game | seats | `easy` | `medium` | `expert` | `easy`, one clover | three clovers |\n";
    for (const Stop* stop : stopsOn(Road::AfterTheFox)) {
        if (stop->puzzle) {
            continue;
        }
        std::cout << "| " << static_cast<int>(stop->number) << " | " << stop->kind->facts().id << " | "
                  << stop->rivals.size() + 1 << " |";
        for (const Level standIn : {Level::Easy, Level::Medium, Level::Expert}) {
            test::printRates(*stop, standIn, Clovers::None);
        }
        for (const Clovers clovers : {Clovers::One, Clovers::Three}) {
            test::printRates(*stop, Level::Easy, clovers);
        }
        std::cout << '\n';
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
