// Prints ui/story/deals.inc: for each stop of the Journey, deals on which all of its goals can be met. Run it
// through tests/tools/bots.

#include "app/window_games.h"
#include "tests/support/journey_play.h"
#include "tests/support/many_games.h"

#include <QCoreApplication>

#include <iostream>

namespace gavestan::test {
namespace {

constexpr int dealsOfAStop = 200;

/// Each place has a range of numbers to itself, so no deal comes twice.
int firstFairDeal(const Stop& stop, int place) {
    constexpr int numbersOfAPlace = 1000;
    int deal = (static_cast<int>(stop.number) * dealsOfAStop + place) * numbersOfAPlace;
    while (!allowsEveryGoal(stop, deal, place)) {
        ++deal;
    }
    return deal;
}

void printDeals(const Stop& stop) {
    constexpr int dealsInALine = 12;
    std::cout << "// Stop " << static_cast<int>(stop.number) << "\n{";
    const auto find = [&](int place) { return firstFairDeal(stop, place); };
    for (int printed = 0; const int deal : stop.puzzle ? std::vector<int>() : playMany(dealsOfAStop, find)) {
        std::cout << (printed++ % dealsInALine == 0 ? "\n" : " ") << deal << ',';
    }
    std::cout << "},\n";
}

} // namespace
} // namespace gavestan::test

int main(int argc, char** argv) try {
    using namespace gavestan;
    const QCoreApplication application(argc, argv);
    registerWindowGames();
    std::cout << std::unitbuf << "// Written by `tests/tools/bots journey-deals`.\n";
    for (const Stop* stop : allStops()) {
        test::printDeals(*stop);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
