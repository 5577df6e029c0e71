// Prints the tables of docs/measurements.md for games under a shuffled week. Run it through tests/tools/bots.

#include "core/bots/arena.h"
#include "tests/support/both_rules.h"
#include "tests/support/newcomers.h"
#include "tests/support/sun_blind.h"

#include <iomanip>
#include <iostream>

namespace gavestan::test {
namespace {

void printLadder(const GameKind& kind, int seatCount) {
    for (std::size_t level = 1; level < allLevels.size(); ++level) {
        std::vector<Bot> bots(static_cast<std::size_t>(seatCount), allLevels.at(level - 1));
        bots.front() = allLevels.at(level);
        const bool isSlow =
            kind.facts().hasSecrets ? level > 1 : seatCount == 2 && allLevels.at(level) == Level::Expert;
        const int games = isSlow ? 480 : 2400;
        const ArenaResult result = runArena({.kind = &kind,
                                             .options = kind.preset(Preset::Family, seatCount),
                                             .bots = bots,
                                             .games = games,
                                             .threads = 2,
                                             .weather = WeatherChoice::shuffled()});
        std::cout << ' ' << 100 * result.wins.front() << " ±" << 100 * result.ci95.front() << " |";
    }
}

/// Of a seat that moves at random among `medium` bots, with each number of clovers.
void printClovers(const GameKind& kind, int seatCount) {
    std::vector<Bot> bots(static_cast<std::size_t>(seatCount), Level::Medium);
    bots.front() = Yardstick::Random;
    for (const WeatherChoice& weather : {WeatherChoice(), WeatherChoice::shuffled()}) {
        for (const Clovers clovers : allClovers) {
            Arena arena{.kind = &kind,
                        .options = kind.preset(Preset::Family, seatCount),
                        .bots = bots,
                        .games = 3000,
                        .threads = 2,
                        .weather = weather};
            arena.headStart[Seat{0}] = clovers;
            std::cout << ' ' << std::lround(100 * runArena(arena).wins.front());
        }
        std::cout << " |";
    }
}

void printKeepingClose(const GameKind& kind, int seatCount) {
    for (const Bot player : {Bot(Yardstick::Random), Bot(Level::Easy), Bot(Level::Medium)}) {
        std::cout << ' '
                  << std::lround(100 *
                                 settledShare(kind, seatCount, player, 60, WeatherChoice::shuffled()).value)
                  << " |";
    }
}

void printCharacters(const GameKind& kind, int seatCount) {
    const Sightings seen =
        watchCharacters(kind, Level::Medium, seatCount, 6000, 0, WeatherChoice::shuffled());
    for (const Character character : allCharacters) {
        auto shares = seen.telltales[numberOf(character)];
        const Share own = std::exchange(shares[numberOf(character)], {});
        std::cout << ' ' << std::lround(100 * own.value()) << ", "
                  << std::lround(100 * std::ranges::max(shares, {}, &Share::value).value()) << ", "
                  << std::lround(100 * seatCount * seen.wins[numberOf(character)].value()) << " |";
    }
}

void printTable(std::string_view heading, int seatsApart, void (*printCells)(const GameKind&, int)) {
    std::cout << '\n' << heading << '\n';
    for (const GameKind* kind : allGames()) {
        for (int seats = 2; seats <= kind->facts().mostSeats; seats += seatsApart) {
            std::cout << "| " << kind->facts().id << " | " << seats << " |";
            printCells(*kind, seats);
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
    test::printTable("Clovers from none to three, without weather and with it", 1, test::printClovers);
    test::printTable("Each character's telltale, the others' highest, and its wins in % of a fair share", 2,
                     test::printCharacters);
    test::printTable("Keeping it close to random, easy and medium, in % of a fair share", 2,
                     test::printKeepingClose);
    test::printTable("Each level against the one below", 1, test::printLadder);
    for (const GameKind* kind : allGames()) {
        const test::Mean wins = test::winsOverTheSunBlind(*kind, kind->facts().hasSecrets ? 1000 : 300);
        std::cout << kind->facts().id << ", against a copy that takes every day for sun: " << 100 * wins.value
                  << " ±" << 100 * wins.ci95 << '\n';
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
