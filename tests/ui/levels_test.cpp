#include "core/game/registry.h"
#include "tests/support/app_fixture.h"
#include "tests/support/test_main.h"
#include "ui/present/record_seats.h"

#include <QSemaphore>
#include <QTest>
#include <QThreadPool>

namespace gavestan::test {

class LevelsTest : public Suite {
    Q_OBJECT

    static Players saraAgainst(Level level) {
        return Players({person("Sara", Portrait::Girl), botIn(Seat{1}, level)});
    }

private slots:
    void eachChairHasItsOwnLevelAndKeepsIt() {
        AppFixture app({"--lang", "en"});
        app.click("set-up");
        app.click("chair-2");
        QVERIFY(app.find<Pressable>("bot-easy")->isChecked());
        app.click("bot-expert");
        app.click("chair-0");
        app.click("bot-hard");
        app.restart({"--lang", "en"});
        app.click("set-up");
        app.click("play");
        const Players& players = app.session().players();
        QVERIFY(players[Seat{0}].bot == Level::Hard);
        QVERIFY(players[Seat{1}].bot == Level::Easy);
        QVERIFY(players[Seat{2}].bot == Level::Expert);
    }

    void theThirdWinInARowOffersStrongerBots() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        const auto finish = [&](Seat winner, Level level = Level::Medium) {
            app.finishWonBy(*findGame("bandida"), saraAgainst(level), winner);
            return app.find("stronger") != nullptr;
        };
        QVERIFY(!finish(Seat{0}));
        QVERIFY(!finish(Seat{0}));
        QVERIFY(!finish(Seat{1}));
        QVERIFY(!finish(Seat{0}));
        QVERIFY(!finish(Seat{0}));
        app.click("more");
        app.click("see-table");
        app.click("choice-0");
        QVERIFY2(app.find("stronger") == nullptr, "looking at the results again is no new win");
        QVERIFY(finish(Seat{0}));
        QVERIFY2(!finish(Seat{0}, Level::Expert), "there is nothing stronger");
        QVERIFY(finish(Seat{0}));

        app.click("stronger");
        QVERIFY(app.session().toMove());
        QVERIFY(app.session().players() == saraAgainst(Level::Hard));
        QVERIFY(app.settings().setUp().levelOf(Seat{1}) == Level::Hard);
        QVERIFY(!finish(Seat{0}, Level::Hard));
    }
};

GAVESTAN_SUITE(levels, LevelsTest)

} // namespace gavestan::test

#include "levels_test.moc"
