#include "core/bots/arena.h"
#include "core/game/registry.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <cmath>
#include <map>
#include <numeric>
#include <stdexcept>

namespace gavestan::test {

class ArenaTest : public Suite {
    Q_OBJECT

    static Arena familyArena(const GameKind& kind, const std::vector<Bot>& bots, int games) {
        return {&kind, kind.preset(Preset::Family, static_cast<int>(bots.size())), bots, games, 5, 2};
    }

private slots:
    void gamesDoNotDependOnThreads() {
        for (const GameKind* kind : allGames()) {
            Arena arena = familyArena(*kind, {Level::Hard, Yardstick::Random, Yardstick::Greedy}, 12);
            const auto gamesOn = [&](int threads) {
                arena.threads = threads;
                std::map<int, Transcript> games;
                runArena(arena,
                         [&](const ArenaGame& game) { games[game.number] = game.played.transcript(); });
                return games;
            };
            const auto alone = gamesOn(1);
            QCOMPARE(alone.size(), 12U);
            QVERIFY(gamesOn(4) == alone);
        }
    }

    void botsRotateAndAreCreditedWhereverTheySit() {
        const Arena arena =
            familyArena(*findGame("bandida"), {Level::Hard, Yardstick::Random, Yardstick::Greedy}, 30);
        std::map<std::pair<std::string, Seat>, int> sittings;
        std::map<std::string, double> wins;
        const ArenaResult result = runArena(arena, [&](const ArenaGame& game) {
            const Standings standings = game.played.view(Viewpoint::spectator())->standings;
            for (const Seat seat : allSeats(3)) {
                const Bot bot = game.chairs.at(numberOf(seat));
                ++sittings[{botName(bot), seat}];
                wins[botName(bot)] += standings[seat].rank == 1 ? 1 : 0;
            }
        });
        QCOMPARE(sittings.size(), 9U);
        QVERIFY(std::ranges::all_of(sittings, [](const auto& entry) { return entry.second == 10; }));
        for (std::size_t bot = 0; bot < 3; ++bot) {
            const double share = wins[botName(arena.bots[bot])] / 30;
            QCOMPARE(result.wins[bot], share);
            QCOMPARE(result.ci95[bot], 1.96 * std::sqrt(share * (1 - share) / 30));
        }
    }

    void mediumBeatsBothYardsticks() {
        for (const GameKind* kind : allGames()) {
            for (const Bot yardstick : {Yardstick::Random, Yardstick::Greedy}) {
                const ArenaResult result =
                    runArena(familyArena(*kind, {Level::Medium, yardstick, yardstick}, 150));
                QCOMPARE_GT(result.wins[0] - result.ci95[0], 1.0 / 3);
                QCOMPARE(std::accumulate(result.wins.begin(), result.wins.end(), 0.0), 1.0);
            }
        }
    }

    void anErrorInTheCallbackStopsPlay() {
        const Arena arena = familyArena(*findGame("bandida"), {Level::Easy, Level::Easy}, 1000);
        int calls = 0;
        const auto fail = [&](const ArenaGame& /*game*/) {
            ++calls;
            throw std::runtime_error("the disk is full");
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, runArena(arena, fail));
        QCOMPARE_LE(calls, arena.threads);
    }
};

GAVESTAN_SUITE(arena, ArenaTest)

} // namespace gavestan::test

#include "arena_test.moc"
