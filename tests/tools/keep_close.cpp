// Shows where simulated players settle against bots that keep it close. Run it through tests/tools/bots.

#include "core/game/registry.h"
#include "tests/support/both_rules.h"
#include "tests/support/newcomers.h"

#include <iomanip>
#include <iostream>

int main() try {
    using namespace gavestan;
    test::registerBothRules();
    std::cout << std::fixed << std::setprecision(2) << std::unitbuf;
    for (const GameKind* kind : allGames()) {
        for (const int seatCount : {2, 4, 6}) {
            if (!kind->facts().seats(seatCount)) {
                continue;
            }
            std::cout << kind->facts().id << ", " << seatCount << " seats:";
            for (const Bot player :
                 {Bot(Yardstick::Random), Bot(Level::Easy), Bot(Level::Medium), Bot(Level::Hard)}) {
                // Strong players bring out the slow bots.
                const bool isSlow =
                    player == Bot(Level::Hard) || (player == Bot(Level::Medium) && kind->facts().hasSecrets);
                const test::Mean share =
                    test::settledShare(*kind, seatCount, player, isSlow ? 300 / seatCount : 300);
                std::cout << "  " << botName(player) << ' ' << share.value << " ±" << share.ci95;
            }
            std::cout << '\n';
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
