#include "core/games.h"
#include "tests/support/sitting.h"
#include "tests/support/test_main.h"
#include "ui/model/casting.h"

#include <QSemaphore>
#include <QTest>
#include <QThreadPool>

namespace gavestan::test {

class LevelsTest : public QObject {
    Q_OBJECT

    static Cast saraAgainst(Level level) { return Cast({{"Sara", Portrait::Girl}, botIn(Seat{1}, level)}); }

private slots:
    void eachChairHasItsOwnLevelAndKeepsIt() {
        Sitting sitting({"--lang", "en"});
        sitting.click("chair-2");
        QVERIFY(sitting.find<Pressable>("bot-easy")->isChecked());
        sitting.click("bot-expert");
        sitting.click("chair-0");
        sitting.click("bot-hard");
        sitting.restart({"--lang", "en"});
        sitting.click("play");
        const Cast& cast = sitting.director().host().cast();
        QVERIFY(cast[Seat{0}].bot == Level::Hard);
        QVERIFY(cast[Seat{1}].bot == Level::Easy);
        QVERIFY(cast[Seat{2}].bot == Level::Expert);
    }

    void theThirdWinInARowOffersStrongerBots() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        const auto finish = [&](Seat winner, Level level = Level::Medium) {
            sitting.finishWonBy(*findGame("bandida"), saraAgainst(level), winner);
            return sitting.find("stronger") != nullptr;
        };
        QVERIFY(!finish(Seat{0}));
        QVERIFY(!finish(Seat{0}));
        QVERIFY(!finish(Seat{1}));
        QVERIFY(!finish(Seat{0}));
        QVERIFY(!finish(Seat{0}));
        sitting.click("see-table");
        sitting.click("choice-0");
        QVERIFY2(sitting.find("stronger") == nullptr, "looking at the results again is no new win");
        QVERIFY(finish(Seat{0}));
        QVERIFY2(!finish(Seat{0}, Level::Expert), "there is nothing stronger");
        QVERIFY(finish(Seat{0}));

        sitting.click("stronger");
        QVERIFY(sitting.director().host().toMove());
        QVERIFY(sitting.director().host().cast() == saraAgainst(Level::Hard));
        QVERIFY(sitting.settings().setUp().levelOf(Seat{1}) == Level::Hard);
        QVERIFY(!finish(Seat{0}, Level::Hard));
    }

    void leavingAGameCancelsItsThinking() {
        /// Bandida, with a bot that thinks until it is told to stop.
        struct Endless : GameKind {
            const GameKind& real = *findGame("bandida");
            mutable QSemaphore began;

            const GameFacts& facts() const override { return real.facts(); }
            const Coach& coach() const override { return real.coach(); }
            Options preset(Preset preset, int seats) const override { return real.preset(preset, seats); }
            std::unique_ptr<AnyState> start(const Options& options, int seats, Seat first,
                                            Dealer& dealer) const override {
                return real.start(options, seats, first, dealer);
            }
            AnyMove greedyMove(const AnyView& view, Random& random) const override {
                return real.greedyMove(view, random);
            }
            AnyDecision decide(const AnyView& /*view*/, Level /*level*/, Thinking& thinking) const override {
                began.release();
                while (true) {
                    thinking.stopIfCancelled();
                }
            }
        };
        const Endless kind;
        auto host = GameHost::deal(kind, kind.preset(Preset::Family, 2), saraAgainst(Level::Expert));
        host->askBot(Seat{1}, Level::Expert);
        kind.began.acquire();
        host.reset();
        QVERIFY(QThreadPool::globalInstance()->waitForDone(60'000));
    }
};

GAVESTAN_SUITE(levels, LevelsTest)

} // namespace gavestan::test

#include "levels_test.moc"
