// Prints the tables of docs/measurements.md for games in sides. Run it through tests/tools/bots.
// At unequal tables a level has the larger side as often as the smaller.

#include "tests/support/both_rules.h"
#include "tests/support/side_games.h"
#include "tests/support/thinking_alone.h"

#include <iomanip>
#include <iostream>

namespace gavestan::test {
namespace {

int gamesOf(const GameKind& kind) {
    return kind.facts().hasSecrets ? 400 : 4000;
}

void print(Mean share) {
    std::cout << ' ' << 100 * share.value << " ±" << 100 * share.ci95 << " |";
}

double firstSidesShare(const GameKind& kind, const Sides& sides, Bot first, Bot second) {
    return runArena(arenaOfSides(kind, sides, first, second, gamesOf(kind))).wins.front();
}

/// At a table of unequal sides, each level has the larger side as often as the smaller.
void printLadder(const GameKind& kind, SideSizes sizes) {
    const auto match = [&](Bot better, Bot worse) {
        const double asTheLarger = firstSidesShare(kind, sidesOf(sizes.larger, sizes.smaller), better, worse);
        const double asTheSmaller =
            sizes.larger == sizes.smaller
                ? asTheLarger
                : firstSidesShare(kind, sidesOf(sizes.smaller, sizes.larger), better, worse);
        std::cout << ' ' << 50 * (asTheLarger + asTheSmaller) << " |";
    };
    for (std::size_t level = 1; level < allLevels.size(); ++level) {
        match(allLevels.at(level), allLevels.at(level - 1));
    }
    match(Level::Hard, Yardstick::Greedy);
    std::cout << ' '
              << 100 * firstSidesShare(kind, sidesOf(sizes.larger, sizes.smaller), Level::Hard, Level::Hard)
              << " |";
}

void printKeepingClose(const GameKind& kind, SideSizes sizes) {
    print(settledShareOfAFamily(kind, sidesOf(sizes.larger, sizes.smaller), 60));
    if (sizes.larger != sizes.smaller) {
        print(settledShareOfAFamily(kind, sidesOf(sizes.smaller, sizes.larger), 60));
    }
}

void printTable(std::string_view heading, void (*printCells)(const GameKind&, SideSizes)) {
    std::cout << '\n' << heading << '\n';
    for (const GameKind* kind : allGames()) {
        for (const SideSizes sizes : kind->facts().sideTables.sizes) {
            std::cout << "| " << kind->facts().id << " | " << sizes.larger << " and " << sizes.smaller
                      << " |";
            printCells(*kind, sizes);
            std::cout << '\n';
        }
    }
}

} // namespace
} // namespace gavestan::test

int main() try {
    using namespace gavestan;
    test::registerBothRules();
    std::cout << std::fixed << std::setprecision(1) << std::unitbuf;
    test::printTable(
        "Each level against the one below, hard against greedy, and the larger side among hard bots",
        test::printLadder);
    test::printTable("Keeping it close to a mixed family, on the larger side and on the smaller",
                     test::printKeepingClose);
    for (const int seats : {2, 3}) {
        std::cout << "Experts against those who think alone, " << seats << " a side:";
        test::print(test::winsOverThoseWhoThinkAlone(test::sidesOf(seats, seats), 400));
        std::cout << '\n';
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
