#include "core/game/registry.h"
#include "tests/support/app_fixture.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "ui/screens/book/figures_page.h"
#include "ui/words/record_seats.h"

#include <QTest>

namespace gavestan::test {

class RivalsTest : public Suite {
    Q_OBJECT

    static Players saraAgainst(Strength strength) {
        return Players({person("Sara", Portrait::Girl), botIn(Seat{1}, strength)});
    }

    /// The guest has these clovers, and meets Kakoli.
    static Players guestAgainst(const AppFixture& app, Strength strength, Clovers clovers = Clovers::None) {
        Players players({Player::of(app.people().guest()), botIn(Seat{1}, strength)});
        players.setHeadStart(cloversFor(Seat{0}, clovers));
        return players;
    }

private slots:
    void anAnimalCanBeChosenAndSitsOnlyOnce() {
        AppFixture app({"--lang", "en"});
        app.click("set-up");
        app.click("chair-1");
        app.click("bozbozi");
        app.click("done");
        app.restart();
        app.click("set-up");
        app.click("play");
        QVERIFY(app.session().players()[Seat{1}].character == Character::Bozbozi);
        QVERIFY(app.session().players()[Seat{2}].character == Character::Kakoli);
    }

    void cloversAreSetOnTheChairAndRemembered() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        app.click("set-up");
        app.click("chair-0");
        app.click("clovers-2");
        app.click("done");
        app.restart({"--game", "bandida", "--seats", "easy,human", "--pace", "instant"});
        QVERIFY(app.session().view(Viewpoint::spectator())->headStart == cloversFor(Seat{1}, Clovers::Two));
        app.restart({"--game", "bandida", "--seats", "easy,human", "--head-start", "1,0"});
        QVERIFY(app.session().view(Viewpoint::spectator())->headStart == cloversFor(Seat{0}, Clovers::One));
        QVERIFY2(app.people().guest().clovers == Clovers::Two, "a flag lasts for one run");
    }

    void aRunOfLossesOffersACloverAndARunOfWinsTakesItBack() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        const auto remembered = [&] { return app.people().guest().clovers; };
        for (int losses = 0; losses < Streaks::worthAChange; ++losses) {
            QVERIFY(app.find("more-clovers") == nullptr);
            app.finishWonBy(*findGame("bandida"), guestAgainst(app, Level::Easy), Seat{1});
        }
        app.click("more-clovers");
        QVERIFY(app.session().view(Viewpoint::spectator())->headStart == cloversFor(Seat{0}, Clovers::One));
        QVERIFY(remembered() == Clovers::One);

        for (int wins = 0; wins < Streaks::worthAChange; ++wins) {
            app.finishWonBy(*findGame("bandida"), guestAgainst(app, Level::Easy, Clovers::One), Seat{0});
        }
        QVERIFY(app.find("stronger") == nullptr);
        app.click("fewer-clovers");
        QVERIFY(app.session().view(Viewpoint::spectator())->headStart == HeadStart());
        QVERIFY(remembered() == Clovers::None);

        app.click("home");
        app.click("book");
        const Figures& figures = app.find<FiguresPage>()->figures();
        QCOMPARE((QList{figures.played, figures.won, figures.wonWithClovers}), (QList{6, 3, 3}));
        QCOMPARE(figures.rivalries.size(), 1);
        QVERIFY(figures.rivalries[0].rival.character == Character::Kakoli);
        QCOMPARE((QList{figures.rivalries[0].ahead, figures.rivalries[0].behind}), (QList{3, 3}));
    }

    void aBotThatKeepsItCloseMovesOnlyBetweenGames() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        const auto rung = [&] { return app.session().players()[Seat{1}].bot->rung(); };
        app.finishWonBy(*findGame("bandida"), guestAgainst(app, Strength(newcomersRung)), Seat{1});
        QVERIFY(rung() == newcomersRung);
        app.click("again");
        const std::optional<Rung> lower = rung();
        QVERIFY(lower && lower < newcomersRung);

        app.restart({"--game", "bandida", "--seats", "human,close"});
        QVERIFY(rung() == lower);
        app.restart({"--game", "unexploded-cow", "--seats", "human,close"});
        QVERIFY2(rung() == newcomersRung, "each game has its own form");
    }

    void eachChairHasItsOwnLevelAndKeepsIt() {
        AppFixture app({"--lang", "en"});
        app.click("set-up");
        app.click("chair-2");
        QVERIFY(app.find<Pressable>("bot-easy")->isChecked());
        app.click("bot-expert");
        app.click("done");
        app.click("chair-0");
        app.click("an-animal");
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
        QVERIFY(app.settings().setUp().strengthOf(Seat{1}) == Level::Hard);
        QVERIFY(!finish(Seat{0}, Level::Hard));
    }
};

GAVESTAN_SUITE(rivals, RivalsTest)

} // namespace gavestan::test

#include "rivals_test.moc"
