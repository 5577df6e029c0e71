#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/ui/table_checks.h"
#include "ui/bandida/pieces.h"
#include "ui/unexploded_cow/pieces.h"

#include <QKeyEvent>
#include <QTest>
#include <QWindow>

namespace gavestan::test {

class InputTest : public QObject {
    Q_OBJECT

    using State = AnimationQueue::State;

    static Cast twoPeople() { return Cast({{"Sara"}, {"Dara"}}); }

    static void dealBandida(Sitting& sitting, const Cast& cast, const QString& moves = {}) {
        sitting.deal(staged(bandida::kind(), {2, true}, 2, "3", moves).transcript(), cast);
        sitting.playOut();
    }

    /// Seat 0 leads, and holds `hand`.
    static void dealHand(Sitting& sitting, const QString& hand, const Cast& cast = personAndBots(2),
                         const QString& moves = {}) {
        sitting.settings().set(&Preferences::openHands, true); // handovers have a suite of their own
        sitting.settings().set(&Preferences::wholePile, false);
        sitting.deal(staged(unexploded_cow::kind(), {true, 3}, 2, hand, moves).transcript(), cast);
        sitting.playOut();
    }

    static QPoint zonePoint(const Sitting& sitting, Zone zone) {
        return sitting.pointAt(
            std::ranges::find(sitting.screen().view().tableLayout().zones, zone, &ZoneLayout::zone)
                ->area.center());
    }

    static std::vector<Face> ownPile(const Sitting& sitting) {
        return sitting.table().cards().zones()[Zone(unexploded_cow::Place::Pile, Seat{0})];
    }

    static std::size_t moves(const Sitting& sitting) { return sitting.director().host().moveCount(); }

    static void chooseCards(const Sitting& sitting, const QList<int>& places) {
        for (const int place : places) {
            sitting.click(sitting.centreOf(sitting.offeredCards().at(place)));
        }
    }

private slots:
    void aCardIsPlayedByDraggingItToTheTable() {
        Sitting sitting({"--lang", "en"});
        dealHand(sitting, "2 4 6 8");
        const QPoint six = sitting.centreOf(sitting.offeredCards().at(2));
        sitting.drag(six, six + QPoint(60, 0));
        QCOMPARE(moves(sitting), 0U);
        QCOMPARE(differenceFromView(sitting), "");

        sitting.drag(six, sitting.pointAt({640, 300}));
        QVERIFY(ownPile(sitting) == std::vector{unexploded_cow::faceOf(unexploded_cow::Card::Six)});
    }

    void aCowIsStolenByDraggingOrLeftByTappingItsWayHome() {
        Sitting sitting({"--lang", "en"});
        dealBandida(sitting, twoPeople());
        sitting.drag(sitting.centreOf(sitting.offeredCards().at(0)),
                     zonePoint(sitting, Zone(bandida::Place::Ranch, Seat{0})));
        QVERIFY(sitting.table().line().contains("steals the golden cow"));

        dealBandida(sitting, twoPeople());
        chooseCards(sitting, {0});
        sitting.click(zonePoint(sitting, Zone(bandida::Place::Pile, Seat{0})));
        QVERIFY(sitting.table().line().contains("leaves the golden cow"));
    }

    void aFingerWorksAsTheMouseDoes() {
        Sitting sitting({"--lang", "en"});
        dealHand(sitting, "2 4 6 8");
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto touch = [&] { return QTest::touchEvent(sitting.window().windowHandle(), screen.get()); };
        const QPoint two = sitting.centreOf(sitting.offeredCards().at(0));
        touch().press(0, two);
        touch().release(0, two);
        QCOMPARE(sitting.table().cards().chosen().size(), 1U);

        touch().press(0, sitting.centreOf(sitting.offeredCards().at(3)));
        touch().move(0, sitting.pointAt({640, 300}));
        touch().release(0, sitting.pointAt({640, 300}));
        QVERIFY(ownPile(sitting) == std::vector{unexploded_cow::faceOf(unexploded_cow::Card::Eight)});
    }

    void aMoveThatIsNotAllowedSaysWhy() {
        Sitting sitting({"--lang", "en"});
        dealHand(sitting, "2 4 6 8");
        sitting.click("choice-2");
        QCOMPARE(sitting.table().line(), "The leader must play a card before passing.");
        sitting.click("choice-0");
        QVERIFY(sitting.table().line().startsWith("First tap a card"));
        chooseCards(sitting, {0, 1});
        QCOMPARE(sitting.table().line(), "This card adds 4 to a pile's total.");
        sitting.click("choice-0");
        QVERIFY(sitting.table().line().startsWith("Choose just one card"));
        QCOMPARE(moves(sitting), 0U);
    }

    void aSlipOntoPassDoesNotThrowChosenCardsAway() {
        Sitting sitting({"--lang", "en"});
        dealHand(sitting, "2 4 6 8", personAndBots(2), "2 pass");
        chooseCards(sitting, {0});
        sitting.click("choice-2");
        QVERIFY(sitting.table().line().startsWith("You have chosen cards"));
        QCOMPARE(moves(sitting), 2U);
    }

    void theTotalWarnsOfThePlayersOwnBomb() {
        Sitting sitting({"--lang", "en"});
        dealHand(sitting, "6 7 bomb12 defuser");
        chooseCards(sitting, {0, 1});
        QVERIFY(!sitting.table().aids().isDoomed);
        chooseCards(sitting, {2});
        QVERIFY(sitting.table().aids().isDoomed);
        chooseCards(sitting, {3});
        QVERIFY(!sitting.table().aids().isDoomed);
    }

    void theBarShowsTheFusesThatMatter() {
        Sitting sitting({"--lang", "en"});
        dealHand(sitting, "6 bomb12 bomb14 defuser");
        chooseCards(sitting, {0});
        QVERIFY(sitting.table().aids().fuses == (std::vector{13, 15}));
        chooseCards(sitting, {2});
        QVERIFY(sitting.table().aids().fuses == (std::vector{13, 14}) && !sitting.table().aids().hasOwnFuse);
        chooseCards(sitting, {1});
        QVERIFY(sitting.table().aids().fuses == std::vector{12} && sitting.table().aids().hasOwnFuse);
        chooseCards(sitting, {3});
        QVERIFY(sitting.table().aids().fuses.empty());
    }

    void chosenCardsArePlayedOneATurn() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        dealHand(sitting, "2 4 6 8", twoPeople());
        chooseCards(sitting, {1, 3});
        QCOMPARE(sitting.table().aids().ownTotal.value_or(0), 12);
        sitting.click("choice-1");
        QCOMPARE(moves(sitting), 1U);
        QVERIFY2(!sitting.director().canCancelQueued(), "with others at the screen, they could cancel too");
        sitting.click("choice-2"); // Dara passes
        QCOMPARE(moves(sitting), 4U);
        QVERIFY(sitting.table().seats().statuses()[Seat{0}].total == 12);
    }

    void aLonePlayerCanCancelWhatIsStillUnplayed() {
        Sitting sitting({"--lang", "en"});
        dealHand(sitting, "2 4 6 8");
        chooseCards(sitting, {0, 1, 2});
        sitting.click("choice-1");
        QCOMPARE(sitting.find<Button>("choice-0")->label(), "Cancel the rest");
        sitting.click("choice-0");
        sitting.playOut();
        QVERIFY(sitting.director().isAsking());
        QCOMPARE(ownPile(sitting).size(), 1U);
        QVERIFY(sitting.table().cards().chosen().empty());
    }

    void aDoubleClickMakesOneMove() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        dealBandida(sitting, twoPeople());
        QTest::mouseDClick(sitting.window().windowHandle(), Qt::LeftButton, {},
                           sitting.centreOf(sitting.find("choice-0")));
        QCOMPARE(moves(sitting), 1U);
    }

    void aHeldKeyMakesOneMove() {
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space}) {
            Sitting sitting({"--lang", "en", "--pace", "instant"});
            dealBandida(sitting, twoPeople());
            const auto send = [&](QEvent::Type type, bool repeat) {
                QKeyEvent event(type, key, {}, {}, repeat);
                sitting.find("choice-0")->setFocus();
                QCoreApplication::sendEvent(sitting.window().windowHandle(), &event);
            };
            send(QEvent::KeyPress, false);
            for (int repeats = 0; repeats < 5; ++repeats) {
                send(QEvent::KeyRelease, true);
                send(QEvent::KeyPress, true);
            }
            send(QEvent::KeyRelease, false);
            QCOMPARE(moves(sitting), 1U);
        }
    }

    void theClickThatSkipsNeverAnswers() {
        Sitting sitting({"--lang", "en"});
        dealBandida(sitting, twoPeople());
        const QRect place = sitting.find("choice-0")->geometry();
        sitting.click("choice-0");
        QVERIFY(sitting.queueState() == State::Playing);
        QTest::mouseDClick(sitting.window().windowHandle(), Qt::LeftButton, {},
                           sitting.centreOf(sitting.find("choice-0")));
        QVERIFY(sitting.director().isAsking());
        QCOMPARE(moves(sitting), 1U);
        QCOMPARE(sitting.find("choice-0")->geometry(), place);

        sitting.click("choice-1");
        sitting.press(Qt::Key_Space);
        QVERIFY(sitting.director().isAsking());
        QCOMPARE(moves(sitting), 2U);
    }

    void aForcedMovePlaysItselfAndSaysWhy() {
        Sitting sitting({"--lang", "en"});
        sitting.deal(staged(bandida::kind(), {2, true}, 2, "", QString("leave ").repeated(10)).transcript(),
                     twoPeople());
        QVERIFY(sitting.table().line().contains("last call: you left this cow once"));
        QVERIFY(!sitting.director().isAsking());
        sitting.playOut();
        QCOMPARE(moves(sitting), 11U);
        QVERIFY(sitting.table().line().startsWith(isolated("Dara") + ", your turn"));
        sitting.click("choice-1");
        sitting.playOut();
        QVERIFY2(moves(sitting) == 13U, "Dara's forced move plays itself too");

        dealHand(sitting, "5 5 5 5", twoPeople());
        QCOMPARE(moves(sitting), 1U);
    }

    void anEmptyPastureIsAnnouncedBeforehand() {
        Sitting sitting({"--lang", "en"});
        dealHand(sitting, "8 8 8 8 1 1 1 1 2 2 2 2", personAndBots(2), "8 pass pass 1 8 pass pass");
        QVERIFY2(!sitting.table().line().contains("pasture is empty"), "a leader has been given a cow");

        sitting.deal(staged(unexploded_cow::kind(), {true, 4}, 2, "8 8 8 8 1 1 1 1",
                            "8 pass pass 1 8 pass pass 8 pass pass 1")
                         .transcript(),
                     personAndBots(2));
        QVERIFY(sitting.table().line().contains("your pasture is empty, so a win brings no cow"));
    }

    void pauseHoldsTheGame() {
        Sitting sitting({"--lang", "en"});
        dealBandida(sitting, personAndBots(2));
        sitting.click("choice-1");
        sitting.click("pause");
        for (int step = 0; step < 20; ++step) {
            sitting.pass(5000);
        }
        QCOMPARE(moves(sitting), 1U);
        sitting.click("stay");
        sitting.playOut();
        QCOMPARE_GT(moves(sitting), 1U);
    }

    void aShowdownWaitsForATapAndCanBeShownAgain() {
        Sitting sitting({"--lang", "en"});
        const TableWatch watch(sitting);
        dealHand(sitting, "8 7 6 5 bomb12 1 1 1", twoPeople(), "8 bomb12 7 pass");
        QVERIFY(!sitting.find("show-again"));
        sitting.click("choice-2");
        sitting.playOut();
        QVERIFY(sitting.queueState() == State::Waiting);
        const PerSeat<SeatStatus> verdict = sitting.table().seats().statuses();
        const QString why = sitting.table().line();
        QVERIFY(verdict[Seat{0}].stamp == Stamp::BlewUp && verdict[Seat{1}].stamp == Stamp::Won);
        sitting.click("choice-0");
        sitting.playOut();

        sitting.click("show-again");
        sitting.playOut();
        QVERIFY(sitting.table().seats().statuses() == verdict);
        QCOMPARE(sitting.table().line(), why);
        QCOMPARE(sitting.find<Button>("choice-0")->label(), "Back to the game");
        sitting.press(Qt::Key_Return);
        QVERIFY(sitting.director().isAsking());
        QCOMPARE(moves(sitting), 5U);
        QCOMPARE(watch.firstDifference(), "");

        sitting.settings().set(&Preferences::waitAtShowdown, false);
        dealHand(sitting, "8 7 6 5", twoPeople(), "8 pass");
        sitting.click("choice-2");
        sitting.playOut();
        QVERIFY(sitting.director().isAsking());
    }
};

GAVESTAN_SUITE(input, InputTest)

} // namespace gavestan::test

#include "input_test.moc"
