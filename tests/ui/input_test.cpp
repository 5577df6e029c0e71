#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/staged.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "ui/bandida/pieces.h"
#include "ui/unexploded_cow/aids.h"
#include "ui/unexploded_cow/pieces.h"

#include <QKeyEvent>
#include <QTest>
#include <QWindow>

namespace gavestan::test {

class InputTest : public Suite {
    Q_OBJECT

    using State = AnimationQueue::State;

    static Players twoPeople() { return Players({person("Sara"), person("Dara")}); }

    static void dealBandida(AppFixture& app, const Players& players, const QString& moves = {}) {
        app.deal(staged(bandida::kind(), {2, true}, 2, "3", moves).transcript(), players);
        app.playOut();
    }

    /// Seat 0 leads, and holds `hand`.
    static void dealHand(AppFixture& app, const QString& hand, const Players& players = personAndBots(2),
                         const QString& moves = {}) {
        app.settings().set(&Preferences::openHands, true); // handovers have a suite of their own
        app.deal(staged(unexploded_cow::kind(), {true, 3}, 2, hand, moves).transcript(), players);
        app.playOut();
    }

    static QPoint zonePoint(const AppFixture& app, Zone zone) {
        return app.pointAt(std::ranges::find(app.screen().view().tableLayout().zones, zone, &ZoneLayout::zone)
                               ->area.center());
    }

    static std::vector<Face> ownPile(const AppFixture& app) {
        return app.table().cards().zones()[Zone(unexploded_cow::ZoneKind::Pile, Seat{0})];
    }

    static std::size_t moves(const AppFixture& app) { return app.session().moveCount(); }

    static void chooseCards(const AppFixture& app, const QList<int>& places) {
        for (const int place : places) {
            app.click(app.centreOf(app.offeredCards().at(place)));
        }
    }

    static std::vector<int> threats(const AppFixture& app) {
        return std::any_cast<unexploded_cow::OpenPiles>(app.table().readouts().meter->detail).own.threats;
    }

private slots:
    void aCardIsPlayedByDraggingItToTheTable() {
        AppFixture app({"--lang", "en"});
        dealHand(app, "2 4 6 8");
        const QPoint six = app.centreOf(app.offeredCards().at(2));
        app.drag(six, six + QPoint(60, 0));
        QCOMPARE(moves(app), 0U);
        QCOMPARE(differenceFromView(app), "");

        app.drag(six, app.pointAt({640, 300}));
        QVERIFY(ownPile(app) == std::vector{unexploded_cow::faceOf(unexploded_cow::Card::Six, Weather::Sun)});
    }

    void aCowIsStolenByDraggingOrLeftByTappingItsWayHome() {
        AppFixture app({"--lang", "en"});
        dealBandida(app, twoPeople());
        app.drag(app.centreOf(app.offeredCards().at(0)),
                 zonePoint(app, Zone(bandida::ZoneKind::Ranch, Seat{0})));
        QVERIFY(app.table().line().contains("steals the golden cow"));

        dealBandida(app, twoPeople());
        chooseCards(app, {0});
        app.click(zonePoint(app, Zone(bandida::ZoneKind::Pile, Seat{0})));
        QVERIFY(app.table().line().contains("leaves the golden cow"));
    }

    void aFingerWorksAsTheMouseDoes() {
        AppFixture app({"--lang", "en"});
        dealHand(app, "2 4 6 8");
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto touch = [&] { return QTest::touchEvent(app.window().windowHandle(), screen.get()); };
        const QPoint two = app.centreOf(app.offeredCards().at(0));
        touch().press(0, two);
        touch().release(0, two);
        QCOMPARE(app.table().cards().chosen().size(), 1U);

        touch().press(0, app.centreOf(app.offeredCards().at(3)));
        touch().move(0, app.pointAt({640, 300}));
        touch().release(0, app.pointAt({640, 300}));
        QVERIFY(ownPile(app) ==
                std::vector{unexploded_cow::faceOf(unexploded_cow::Card::Eight, Weather::Sun)});
    }

    void aMoveThatIsNotAllowedSaysWhy() {
        AppFixture app({"--lang", "en"});
        dealHand(app, "2 4 6 8");
        app.click("choice-1");
        QCOMPARE(app.table().line(), "The leader must play a card before passing.");
        app.click("choice-0");
        QVERIFY(app.table().line().startsWith("First tap the cards"));
        chooseCards(app, {0, 1});
        QCOMPARE(app.table().line(), "This card adds 4 to a pile's total.");
        QCOMPARE(moves(app), 0U);
    }

    void theMainButtonPassesOnlyWhileTheBoxIsTicked() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        dealHand(app, "2 4 6 8", twoPeople());
        chooseCards(app, {0, 1});
        QCOMPARE(app.find<Button>("choice-0")->label(), "Play 2 cards");
        app.click("choice-0");
        app.click("tick");
        app.click("choice-1"); // Dara passes
        QVERIFY(app.session().toMove() == Seat{0});
        QCOMPARE(ownPile(app).size(), 2U);
        QVERIFY2(!app.find<Pressable>("tick")->isChecked(), "the tick clears each turn");

        chooseCards(app, {0});
        app.click("tick");
        QCOMPARE(app.find<Button>("choice-0")->label(), "Play card and pass");
        app.click("choice-0");
        QVERIFY(app.table().isOnStage());
    }

    void aSecondClickHalfASecondLaterNeverAnswersForTheNextPerson() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        const auto clickTwice = [&](const QString& button) {
            const QPoint place = app.centreOf(app.find(button));
            for (int clicks = 0; clicks < 2; ++clicks) {
                QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, place);
                app.catchUp();
            }
        };
        dealBandida(app, twoPeople());
        const QRect saras = app.find("choice-0")->geometry();
        clickTwice("choice-0");
        QCOMPARE(moves(app), 1U);
        QVERIFY(!app.find("choice-0")->geometry().intersects(saras));
        QVERIFY(!app.screen().view().tableLayout().seats[Seat{1}].tray.isEmpty());

        app.press(Qt::Key_Escape);
        dealHand(app, "2 4 6 8", twoPeople(), "2");
        clickTwice("choice-1");
        QVERIFY2(app.turn().isAsking() && moves(app) == 2U, "with open hands, the buttons stay in one place");
    }

    void nothingPrintsThroughADraggedCard() {
        AppFixture app({"--lang", "en"});
        dealBandida(app, twoPeople());
        const QWidget* cow = app.offeredCards().first();
        const auto middleOfTheCowAt = [&](QPoint place) {
            QTest::mouseMove(app.window().windowHandle(), place);
            const int side = cow->width() / 4;
            return app.window()
                .grab({app.centreOf(cow) - QPoint(side, side), QSize(side, side) * 2})
                .toImage();
        };
        QTest::mousePress(app.window().windowHandle(), Qt::LeftButton, {}, app.centreOf(cow));
        const QImage overTheCarpet = middleOfTheCowAt(app.centreOf(cow) + QPoint(60, 0));
        QCOMPARE(middleOfTheCowAt(zonePoint(app, Zone(bandida::ZoneKind::Pile, Seat{1})) + QPoint(60, 50)),
                 overTheCarpet);
    }

    void aSlipOntoPassDoesNotThrowChosenCardsAway() {
        AppFixture app({"--lang", "en"});
        dealHand(app, "2 4 6 8", personAndBots(2), "2 pass");
        chooseCards(app, {0});
        app.click("choice-1");
        QVERIFY(app.table().line().startsWith("You have chosen cards"));
        QCOMPARE(moves(app), 2U);
    }

    void theTotalWarnsOfThePlayersOwnBomb() {
        AppFixture app({"--lang", "en"});
        dealHand(app, "6 7 bomb12 defuser");
        chooseCards(app, {0, 1});
        QVERIFY(!app.table().readouts().meter->isAlarming);
        chooseCards(app, {2});
        QVERIFY(app.table().readouts().meter->isAlarming);
        chooseCards(app, {3});
        QVERIFY(!app.table().readouts().meter->isAlarming);
    }

    void theBarShowsTheFusesThatMatter() {
        AppFixture app({"--lang", "en"});
        dealHand(app, "6 bomb12 bomb14 defuser");
        chooseCards(app, {0});
        QVERIFY(threats(app) == (std::vector{13, 15}));
        chooseCards(app, {2});
        QVERIFY(threats(app) == (std::vector{13, 14}));
        chooseCards(app, {1});
        QVERIFY(threats(app) == std::vector{12});
        chooseCards(app, {3});
        QVERIFY(threats(app).empty());
    }

    void chosenCardsArePlayedOneATurn() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        dealHand(app, "2 4 6 8", twoPeople());
        chooseCards(app, {1, 3});
        QCOMPARE(app.table().readouts().meter.value_or(Meter()).value.value_or(0), 12);
        app.click("tick");
        app.click("choice-0");
        QCOMPARE(moves(app), 1U);
        QVERIFY2(!app.controller().canCancelQueued(), "with others at the screen, they could cancel too");
        app.click("choice-1"); // Dara passes
        QCOMPARE(moves(app), 4U);
        QVERIFY(figureOf(app.table().seats().statuses()[Seat{0}], unexploded_cow::Figure::Total) == 12);
    }

    void aLonePlayerCanCancelWhatIsStillUnplayed() {
        AppFixture app({"--lang", "en"});
        dealHand(app, "2 4 6 8");
        chooseCards(app, {0, 1, 2});
        app.click("tick");
        app.click("choice-0");
        QCOMPARE(app.find<Button>("choice-0")->label(), "Cancel the rest");
        app.click("choice-0");
        app.playOut();
        QVERIFY(app.turn().isAsking());
        QCOMPARE(ownPile(app).size(), 1U);
        QVERIFY(app.table().cards().chosen().empty());
    }

    void aDoubleClickMakesOneMove() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        dealBandida(app, twoPeople());
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {},
                           app.centreOf(app.find("choice-0")));
        QCOMPARE(moves(app), 1U);
    }

    void aHeldKeyMakesOneMove() {
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space}) {
            AppFixture app({"--lang", "en", "--pace", "instant"});
            dealBandida(app, twoPeople());
            const auto send = [&](QEvent::Type type, bool repeat) {
                QKeyEvent event(type, key, {}, {}, repeat);
                app.find("choice-0")->setFocus();
                QCoreApplication::sendEvent(app.window().windowHandle(), &event);
            };
            send(QEvent::KeyPress, false);
            for (int repeats = 0; repeats < 5; ++repeats) {
                send(QEvent::KeyRelease, true);
                send(QEvent::KeyPress, true);
            }
            send(QEvent::KeyRelease, false);
            QCOMPARE(moves(app), 1U);
        }
    }

    void theClickThatSkipsNeverAnswers() {
        AppFixture app({"--lang", "en"});
        dealBandida(app, twoPeople());
        const QPoint steal = app.centreOf(app.find("choice-0"));
        app.click(steal);
        QVERIFY(app.queueState() == State::Playing);
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {}, steal);
        QVERIFY(app.turn().isAsking());
        QCOMPARE(moves(app), 1U);

        app.click("choice-1");
        app.press(Qt::Key_Space);
        QVERIFY(app.turn().isAsking());
        QCOMPARE(moves(app), 2U);
    }

    void aForcedMovePlaysItselfAndSaysWhy() {
        AppFixture app({"--lang", "en"});
        app.deal(staged(bandida::kind(), {2, true}, 2, "", QString("leave ").repeated(10)).transcript(),
                 twoPeople());
        QVERIFY(app.table().line().contains("last call: you left this cow once"));
        QVERIFY(!app.turn().isAsking());
        app.playOut();
        QCOMPARE(moves(app), 11U);
        QVERIFY(app.table().line().startsWith(isolated("Sara") + " stole"));
        app.click("choice-1");
        app.playOut();
        QVERIFY2(moves(app) == 13U, "Dara's forced move plays itself too");

        dealHand(app, "5 5 5 5", twoPeople());
        QCOMPARE(moves(app), 1U);
    }

    void anEmptyPastureIsAnnouncedBeforehand() {
        AppFixture app({"--lang", "en"});
        dealHand(app, "8 8 8 8 1 1 1 1 2 2 2 2", personAndBots(2), "8 pass pass 1 8 pass pass");
        QVERIFY2(!app.table().line().contains("pasture is empty"), "a leader has been given a cow");

        app.deal(staged(unexploded_cow::kind(), {true, 4}, 2, "8 8 8 8 1 1 1 1",
                        "8 pass pass 1 8 pass pass 8 pass pass 1")
                     .transcript(),
                 personAndBots(2));
        QVERIFY(app.table().line().contains("your pasture is empty: a win only stops the others"));
    }

    void pauseHoldsTheGame() {
        AppFixture app({"--lang", "en"});
        dealBandida(app, personAndBots(2));
        app.click("choice-1");
        app.press(Qt::Key_Escape);
        for (int step = 0; step < 20; ++step) {
            app.pass(5000);
        }
        QCOMPARE(moves(app), 1U);
        app.click("stay");
        app.playOut();
        QCOMPARE_GT(moves(app), 1U);
    }

    void aShowdownWaitsForATapAndCanBeShownAgain() {
        AppFixture app({"--lang", "en"});
        const TableWatch watch(app);
        dealHand(app, "8 7 6 5 bomb12 1 1 1", twoPeople(), "8 bomb12 7 pass");
        QVERIFY(!app.window().shell().actions[Command::LastScene]->isVisible());
        app.click("choice-1");
        app.playOut();
        QVERIFY(app.queueState() == State::Waiting);
        const PerSeat<SeatStatus> verdict = app.table().seats().statuses();
        const QString why = app.table().line();
        QVERIFY(verdict[Seat{0}].stamp == StampCode(unexploded_cow::Stamp::BlewUp));
        QVERIFY(verdict[Seat{1}].stamp == StampCode(unexploded_cow::Stamp::TookACow));
        app.click("choice-0");
        app.playOut();

        app.click("show-again");
        app.playOut();
        QVERIFY(app.table().seats().statuses() == verdict);
        QCOMPARE(app.table().line(), why);
        QCOMPARE(app.find<Button>("choice-0")->label(), "Back to the game");
        app.press(Qt::Key_Return);
        QVERIFY(app.turn().isAsking());
        QCOMPARE(moves(app), 5U);
        QCOMPARE(watch.firstDifference(), "");

        app.settings().set(&Preferences::waitAtShowdown, false);
        dealHand(app, "8 7 6 5", twoPeople(), "8 pass");
        app.click("choice-1");
        app.playOut();
        QVERIFY(app.turn().isAsking());
    }
};

GAVESTAN_SUITE(input, InputTest)

} // namespace gavestan::test

#include "input_test.moc"
