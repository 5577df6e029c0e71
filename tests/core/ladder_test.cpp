#include "core/bandida/kind.h"
#include "core/bots/arena.h"
#include "core/game/registry.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::test {
namespace {

ArenaResult oneAgainstTheRest(const GameKind& kind, int seatCount, Bot one, Bot rest, int games) {
    std::vector<Bot> bots(static_cast<std::size_t>(seatCount), rest);
    bots.front() = one;
    return runArena({&kind, kind.preset(Preset::Family, seatCount), bots, games, 1, 2});
}

} // namespace

class LadderTest : public Suite {
    Q_OBJECT

    /// `games` has a number for each step up, enough for it to show.
    static void checkLadder(const GameKind& kind, int seatCount, const std::array<int, 3>& games) {
        for (std::size_t step = 0; step < games.size(); ++step) {
            const ArenaResult result = oneAgainstTheRest(kind, seatCount, allLevels.at(step + 1),
                                                         allLevels.at(step), games.at(step));
            QCOMPARE_GT(result.wins.front() - result.ci95.front(), 1.0 / seatCount);
        }
    }

private slots:
    void eachLevelBeatsTheOneBelowInBandida() { checkLadder(bandida::kind(), 2, {100, 300, 400}); }

    void eachLevelBeatsTheOneBelowInUnexplodedCow() {
        checkLadder(unexploded_cow::kind(), 4, {100, 160, 240});
    }

    void theExpertBeatsHardInATwoSeatDuel() {
        const ArenaResult result =
            oneAgainstTheRest(unexploded_cow::kind(), 2, Level::Expert, Level::Hard, 300);
        QCOMPARE_GT(result.wins.front() - result.ci95.front(), 0.5);
    }

    void easyWinsNoMoreThanItsShareAgainstGreedy() {
        for (const GameKind* kind : allGames()) {
            for (int seats = kind->facts().fewestSeats; seats <= kind->facts().mostSeats; ++seats) {
                const ArenaResult result =
                    oneAgainstTheRest(*kind, seats, Level::Easy, Yardstick::Greedy, 600);
                QCOMPARE_LT(result.wins.front() - result.ci95.front(), 1.0 / seats);
                QCOMPARE_GT(result.wins.front(), 0.5 / seats);
            }
        }
    }
};

GAVESTAN_SUITE(ladder, LadderTest)

} // namespace gavestan::test

#include "ladder_test.moc"
