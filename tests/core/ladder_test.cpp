#include "core/bandida/kind.h"
#include "core/bots/arena.h"
#include "core/game/registry.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/sun_blind.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::test {
namespace {

ArenaResult oneAgainstTheRest(const GameKind& kind, int seatCount, Bot one, Bot rest, int games,
                              const WeatherChoice& weather = {}) {
    std::vector<Bot> bots(static_cast<std::size_t>(seatCount), rest);
    bots.front() = one;
    return runArena({&kind, kind.preset(Preset::Family, seatCount), bots, games, 1, 2, {}, weather});
}

} // namespace

class LadderTest : public Suite {
    Q_OBJECT

    /// `games` has a number for each step up, enough for it to show.
    static void checkLadder(const GameKind& kind, int seatCount, const std::array<int, 3>& games,
                            const WeatherChoice& weather = {}) {
        for (std::size_t step = 0; step < games.size(); ++step) {
            const ArenaResult result = oneAgainstTheRest(kind, seatCount, allLevels.at(step + 1),
                                                         allLevels.at(step), games.at(step), weather);
            QCOMPARE_GT(result.wins.front() - result.ci95.front(), 1.0 / seatCount);
        }
    }

private slots:
    void eachLevelBeatsTheOneBelowInBandida() { checkLadder(bandida::kind(), 2, {100, 300, 400}); }

    void eachLevelBeatsTheOneBelowInUnexplodedCow() {
        checkLadder(unexploded_cow::kind(), 4, {100, 160, 240});
    }

    void eachLevelBeatsTheOneBelowUnderWeather() {
        checkLadder(bandida::kind(), 2, {100, 100, 60}, WeatherChoice::shuffled());
        checkLadder(unexploded_cow::kind(), 4, {100, 160, 160}, WeatherChoice::shuffled());
    }

    void theExpertBeatsACopyThatTakesEveryDayForSun() {
        QCOMPARE_GE(winsOverTheSunBlind(bandida::kind(), 20).value, 0.75);
        QCOMPARE_GE(winsOverTheSunBlind(unexploded_cow::kind(), 100).value, 0.58);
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
