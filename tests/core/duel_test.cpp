#include "core/bots/arena.h"
#include "core/unexploded_cow/duel/payoffs.h"
#include "core/unexploded_cow/duel/tactics.h"
#include "core/unexploded_cow/kind.h"
#include "core/unexploded_cow/rules/showdown.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::unexploded_cow::duel {

class DuelTest : public test::Suite {
    Q_OBJECT

    /// The next challenge to be won wins the game, so that a pile's payoff is 1 or 0.
    static Scene matchPoint(Clovers clovers) {
        Scene scene{.rules = {true, 3, test::cloversFor(Seat{1}, clovers)}, .seatCount = 2};
        for (const Seat seat : allSeats(2)) {
            scene.herders[seat] = {.pasture = 1, .collected = 2};
        }
        return scene;
    }

private slots:
    void payoffsAgreeWithTheShowdown() {
        Random random{1};
        for (int round = 0; round < 400; ++round) {
            const Scene scene = matchPoint(random.pick(allClovers));
            Worth leaders(learntNetworks().worth, scene, Seat{0});
            Worth followers(learntNetworks().worth, scene, Seat{1});
            const Hand& own = random.pick(allHands());
            const Hand& rivals = random.pick(allHands());
            const auto theirs = static_cast<PileMask>(random.below(splitCount));
            PerEnding endings{};
            endings[theirs].fill(1);
            Payoffs payoffs(own, leaders);
            payoffs.meet(rivals, endings, followers);

            for (PileMask played = 1; played < splitCount; ++played) {
                PerSeat<Cards> piles;
                piles[Seat{0}] = own.splits[played].plan.pile;
                piles[Seat{1}] = rivals.splits[theirs].plan.pile;
                const auto ignore = [](const auto&) {};
                const std::optional<Seat> winner =
                    showdown(piles, allSeats(2), scene.rules.headStart, Weather::Sun, ignore);
                const float gain = payoffs.gain(played, lineAgainst(sizeOf(theirs), Role::Leader));
                QCOMPARE(gain == 1, winner == Seat{0});
                QCOMPARE(gain == 0, winner == Seat{1});
            }
        }
    }

    void theTacticsEndEveryHandSomehowOnEveryLine() {
        for (const Seat seat : allSeats(2)) {
            const Tactics tactics(learntNetworks().tactics, matchPoint(Clovers::None), seat);
            for (const Hand& hand : allHands()) {
                const PerEnding endings = endingsOf(tactics.strategyFor(hand));
                for (int line = 0; line < lineCount; ++line) {
                    double sum = 0;
                    for (const PerLine& odds : endings) {
                        sum += odds[line];
                    }
                    QCOMPARE_LT(std::abs(sum - 1), 1e-3);
                }
            }
        }
    }

    /// Short enough for the sanitizers. The ladder measures its strength.
    void theExpertBeatsARandomPlayer() {
        const Arena arena{&kind(), {true, 3}, {Level::Expert, Yardstick::Random}, 10, 1, 2};
        QCOMPARE_GT(runArena(arena).wins.front(), 0.5);
    }
};

GAVESTAN_SUITE(duel, DuelTest)

} // namespace gavestan::unexploded_cow::duel

#include "duel_test.moc"
