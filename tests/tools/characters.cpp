// Prints the characters' tables of docs/measurements.md. Run it through tests/tools/bots.

#include "core/game/names.h"
#include "core/game/registry.h"
#include "tests/support/both_rules.h"
#include "tests/support/telltales.h"

#include <cmath>
#include <iomanip>
#include <iostream>

namespace gavestan::test {
namespace {

/// Fewer where the bots think for longer.
int gamesFor(const GameKind& kind, Level level) {
    if (level == Level::Expert) {
        return 120;
    }
    return level == Level::Hard && kind.facts().hasSecrets ? 1200 : 6000;
}

void printTelltales(const GameKind& kind, const Sightings& seen) {
    for (const Character telltale : allCharacters) {
        std::cout << "    " << telltalesOf(kind)[numberOf(telltale)] << ':';
        for (const Share& share : seen.telltales[numberOf(telltale)]) {
            std::cout << ' ' << std::lround(100 * share.value());
        }
        std::cout << '\n';
    }
}

void printTable(const GameKind& kind, Level level, int seatCount) {
    const Sightings seen = watchCharacters(kind, level, seatCount, gamesFor(kind, level));
    std::cout << kind.facts().id << ", " << nameOf(levelNames, level) << ", " << seatCount << " seats:";
    for (const Share& wins : level == Level::Expert ? std::span<const Share>() : seen.wins) {
        std::cout << ' ' << wins.value() * seatCount;
    }
    if (seen.ties.outOf > 0) {
        std::cout << "; " << std::lround(100 * seen.ties.value()) << "% of " << seen.ties.outOf
                  << " challenges tie";
    }
    std::cout << '\n';
    if (level != Level::Expert && (seatCount == 2 || seatCount == 4)) {
        printTelltales(kind, seen);
    }
}

} // namespace
} // namespace gavestan::test

int main() try {
    using namespace gavestan;
    test::registerBothRules();
    std::cout << std::fixed << std::setprecision(2) << std::unitbuf
              << "Wins as parts of a fair share, and telltales in %, for";
    for (const std::string_view name : characterNames) {
        std::cout << ' ' << name;
    }
    std::cout << '\n';
    for (const GameKind* kind : allGames()) {
        for (const Level level : allLevels) {
            // The six experts play alike, so only their ties are of interest.
            for (int seats = 2;
                 seats <= kind->facts().mostSeats && (level != Level::Expert || kind->facts().hasSecrets);
                 ++seats) {
                test::printTable(*kind, level, seats);
            }
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
