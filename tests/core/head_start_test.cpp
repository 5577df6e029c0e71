#include "core/bandida/kind.h"
#include "core/bandida/rules/rules.h"
#include "core/bots/arena.h"
#include "core/unexploded_cow/kind.h"
#include "core/unexploded_cow/rules/rules.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::test {

class HeadStartTest : public Suite {
    Q_OBJECT

    using Judged = unexploded_cow::Judged;

    /// Of the first challenge of two seats, where the second has the clovers.
    static Judged verdictOf(Clovers clovers, const QString& hands, const QString& moves) {
        const PlayedGame game =
            staged(unexploded_cow::kind(), {true, 3}, 2, hands, moves, {cloversFor(Seat{1}, clovers)});
        return eventsOf<Judged>(seenFrom<unexploded_cow::UnexplodedCow>(game)).at(0);
    }

    static double bestChanceIn(const PlayedGame& game) {
        const auto view = game.view(Viewpoint::of(*game.toMove()));
        const AnyDecision decision = decide(game.kind(), *view, Level::Expert, BotSeed{1}, 0);
        return std::ranges::max(decision.chances, {}, [](const auto& chance) { return chance.toWin; }).toWin;
    }

private slots:
    void bandidaGivesPointsThatAreNotCows() {
        for (const auto& [seats, points] : {std::pair(2, 2), std::pair(3, 1), std::pair(4, 1)}) {
            for (const Clovers clovers : allClovers) {
                const auto view = seenFrom<bandida::Bandida>(
                    staged(bandida::kind(), {1, true}, seats, {}, {}, {cloversFor(Seat{1}, clovers)}));
                QCOMPARE(view.standings[Seat{0}].score, 0);
                QCOMPARE(view.standings[Seat{1}].score, points * countOf(clovers));
                QVERIFY(view.now.ranchers[Seat{1}].ranch.empty());
            }
        }
    }

    void aTieOnPointsGoesToTheCows() {
        const PlayedGame game =
            staged(bandida::kind(), {1, false}, 2, "2", "steal allow " + QString("leave ").repeated(9),
                   {cloversFor(Seat{1}, Clovers::One)});
        QVERIFY(!game.toMove());
        QCOMPARE(game.standings()[Seat{0}].score, game.standings()[Seat{1}].score);
        QVERIFY(hasWon(game.standings(), Seat{0}));
    }

    void unexplodedCowGivesOneCowFromTheBag() {
        for (const Clovers clovers : {Clovers::One, Clovers::Two, Clovers::Three}) {
            const auto view = seenFrom<unexploded_cow::UnexplodedCow>(
                staged(unexploded_cow::kind(), {true, 3}, 4, {}, {}, {cloversFor(Seat{2}, clovers)}));
            QVERIFY(view.now.herders[Seat{2}] == (unexploded_cow::Herder{.pasture = 2, .collected = 1}));
            QCOMPARE(view.standings[Seat{2}].score, 1);
            QCOMPARE(view.standings[Seat{0}].score, 0);
        }
    }

    void theBonusCountsWhenTotalsAreCompared() {
        const auto sixAgainstFive = [](Clovers clovers) {
            return verdictOf(clovers, "6 1 1 1 5 2 2 2", "6 5 pass pass");
        };
        QVERIFY(sixAgainstFive(Clovers::One) == (Judged{{Seat{0}}, 6}));
        QVERIFY(sixAgainstFive(Clovers::Two) == (Judged{{Seat{0}, Seat{1}}, 6}));
        QVERIFY(sixAgainstFive(Clovers::Three) == (Judged{{Seat{1}}, 8}));
    }

    void aFuseIsCheckedWithoutTheBonus() {
        QVERIFY(verdictOf(Clovers::Three, "bomb12 1 1 1 8 4 2 2", "bomb12 8 1 4 pass pass") ==
                (Judged{{Seat{1}}, 15}));
    }

    void anEmptyPileOrOneThatBlewUpGetsNoBonus() {
        QVERIFY(verdictOf(Clovers::Three, "1 1 1 1 8 5 2 2", "1 pass pass") == (Judged{{Seat{0}}, 1}));
        QVERIFY(verdictOf(Clovers::Three, "bomb12 1 1 1 8 5 2 2", "bomb12 8 1 5 pass pass") ==
                (Judged{{Seat{0}}, 1}));
    }

    void theExpertKnowsWhoHasThem() {
        for (const GameKind* kind : {&bandida::kind(), &unexploded_cow::kind()}) {
            for (const int seats : {2, 3}) {
                const auto chanceWith = [&](const HeadStart& headStart) {
                    return bestChanceIn(
                        staged(*kind, kind->preset(Preset::Family, seats), seats, {}, {}, {headStart}));
                };
                QCOMPARE_GT(chanceWith(cloversFor(Seat{0}, Clovers::Two)), chanceWith({}) + 0.05);
                QCOMPARE_LT(chanceWith(cloversFor(Seat{1}, Clovers::Two)), chanceWith({}) - 0.05);
            }
        }
    }

    void inTheArenaTheyMoveOnWithTheirBot() {
        const Arena arena{&bandida::kind(),
                          {2, true},
                          {Level::Medium, Yardstick::Random},
                          1000,
                          0,
                          1,
                          cloversFor(Seat{1}, Clovers::Two)};
        int misplaced = 0;
        const ArenaResult result = runArena(arena, [&](const ArenaGame& game) {
            const Seat random{game.chairs.front() == Bot(Yardstick::Random) ? Seat{0} : Seat{1}};
            misplaced += game.played.transcript().headStart == cloversFor(random, Clovers::Two) ? 0 : 1;
        });
        QCOMPARE(misplaced, 0);
        QCOMPARE_GT(result.wins.back(), 0.4);
    }
};

GAVESTAN_SUITE(head_start, HeadStartTest)

} // namespace gavestan::test

#include "head_start_test.moc"
