// Prints ui/story/deals.inc: for each stop of the Journey, deals on which all of its goals can be met. Run it
// through tests/tools/bots.

#include "app/window_games.h"
#include "tests/tools/fair_deals.h"

#include <QCoreApplication>

#include <iostream>

namespace gavestan::test {
namespace {

constexpr int dealsOfAStop = 200;

void printDeals(const Stop& stop) {
    std::cout << "// Stop " << static_cast<int>(stop.number) << '\n';
    printNumbers(fairDeals(stop, stop.puzzle ? 0 : dealsOfAStop));
    std::cout << ",\n";
}

} // namespace
} // namespace gavestan::test

int main(int argc, char** argv) try {
    using namespace gavestan;
    const QCoreApplication application(argc, argv);
    registerWindowGames();
    std::cout << std::unitbuf << "// Written by `tests/tools/bots journey-deals`.\n";
    for (const Stop* stop : stopsOn(Road::AfterTheFox)) {
        test::printDeals(*stop);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
