#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/staged.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "tests/ui/leaks.h"
#include "tests/ui/screen_reader.h"
#include "ui/unexploded_cow/pieces.h"
#include "ui/words/record_seats.h"

#include <QTest>
#include <QWindow>

namespace gavestan::test {
namespace {

Players fourPeople() {
    return Players({person("Sara", Portrait::Girl), person("Dara", Portrait::Boy),
                    person("Mina", Portrait::Woman), person("Omid", Portrait::Man)});
}

} // namespace

class SharingTest : public Suite {
    Q_OBJECT

    static void dealHands(AppFixture& app, const Players& players, const QString& hands = {}) {
        app.deal(staged(unexploded_cow::kind(), {true, 5}, players.seatCount(), hands).transcript(), players);
        app.playOut();
    }

    static Players twoPeople() { return Players({fourPeople()[Seat{0}], fourPeople()[Seat{1}]}); }

    static void playFirstCard(const AppFixture& app) {
        app.click(app.centreOf(app.offeredCards().first()));
        app.click("choice-0");
    }

private slots:
    void theHandOfSomebodyWhoPlaysElsewhereNeverShowsHere() {
        for (const bool openHands : {false, true}) {
            for (const Seats& here : {Seats(), Seats{Seat{1}}, Seats{Seat{1}, Seat{2}}}) {
                const HotSeat hotSeat(fourPeople(), without(allSeats(4), here), true,
                                      {.openHands = openHands});
                QVERIFY(!hotSeat.viewpoint().seesCardsOf(Seat{0}));
                QCOMPARE(hotSeat.viewpoint().seesCardsOf(Seat{1}), openHands && !here.empty());
            }
        }
    }

    void fourPeopleHandOverOnceEachInAChallengeAndSeeOnlyTheirOwn() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        std::optional<Seat> reader;
        QString leak;
        int checks = 0;
        const QObject watch;
        const auto check = [&] {
            ++checks;
            leak = leak.isEmpty() ? leakIn(app, reader) : leak;
        };
        connect(&app.screen().queue(), &AnimationQueue::stepEnded, &watch, check);
        app.deal({&unexploded_cow::kind(), {true, 2}, 4, DealNumber{5}}, fourPeople());

        Random random{4};
        int handovers = 0;
        int showdowns = 0;
        for (app.playOut(); !app.isOver(); app.playOut()) {
            check();
            if (app.table().isOnStage()) {
                ++showdowns;
                app.click("choice-0");
                continue;
            }
            reader = app.turn().awaitedPerson();
            QVERIFY(reader);
            QVERIFY(app.table().line().contains(playerName(fourPeople()[*reader])));
            app.click("show-cards");
            ++handovers;
            QVERIFY(seatsOnShow(app) == Seats{*reader});
            for (int cards = 1 + random.below(unexploded_cow::handSize); cards > 0; --cards) {
                app.click(app.centreOf(app.offeredCards().at(cards - 1)));
            }
            app.click("tick");
            check();
            reader.reset(); // the others look up as soon as the button is pressed
            app.click("choice-0");
        }
        QCOMPARE(leak, "");
        QCOMPARE_GE(showdowns, 2);
        QCOMPARE(handovers, 4 * showdowns);
        QCOMPARE_GT(checks, 5 * handovers);
    }

    void anotherPersonsCardsChangeNoFrameAndNoWord() {
        // Sara and Dara each play two cards, and Mina then looks at her own.
        const auto film = [](const QString& hands) {
            AppFixture app({"--lang", "en"});
            app.settings().set(&Preferences::wholePile, true);
            QList<std::pair<QImage, QStringList>> frames;
            const auto watch = [&] {
                for (bool isLast = false; !isLast; app.pass(150)) {
                    isLast = app.queueState() == AnimationQueue::State::Settled;
                    frames.append({app.screen().grab().toImage(), accessibleTexts(app.window())});
                }
            };
            dealHands(app, fourPeople(), hands);
            for (int person = 0; person < 2; ++person) {
                app.click("show-cards");
                app.click(app.centreOf(app.offeredCards().last()));
                playFirstCard(app);
                watch();
            }
            app.click("show-cards");
            watch();
            return frames;
        };
        const auto frames = film("5 5 5 5 1 2 3 4 6 7 8 bomb13");
        QCOMPARE_GT(frames.size(), 6);
        const auto others = film("8 bomb12 defuser 1 7 7 2 bomb15 6 7 8 bomb13");
        QCOMPARE(others.size(), frames.size());
        for (int frame = 0; frame < frames.size(); ++frame) {
            QCOMPARE(others[frame].second, frames[frame].second);
            QCOMPARE(others[frame].first, frames[frame].first);
        }
    }

    void aDoubleClickNeverOpensTheNextHand() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        dealHands(app, twoPeople());
        const QPoint showCards = app.centreOf(app.find("show-cards"));
        app.click("show-cards");
        app.click(app.centreOf(app.offeredCards().first()));
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {},
                           app.centreOf(app.find("choice-0")));
        QVERIFY(app.turn().awaitedPerson() == Seat{1});

        // Nor does one that skips the deal, on the very spot where the button then appears.
        app.settings().set(&Preferences::pace, Pace::Normal);
        app.deal(unexploded_cow::kind(), twoPeople(), 1);
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {}, showCards);
        QVERIFY(app.turn().awaitedPerson());
        QVERIFY(seatsOnShow(app).empty());
    }

    void aHeldHammeredOrIdlyTappedKeyNeverOpensTheNextHand() {
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space}) {
            for (const bool isHeld : {true, false}) {
                AppFixture app({"--lang", "en", "--pace", "instant"});
                dealHands(app, twoPeople());
                app.press(Qt::Key_Down);
                app.press(Qt::Key_Down);
                app.press(key);
                app.press(Qt::Key_1, "1");
                app.keepPressing(key, isHeld);
                app.press(key);
                QVERIFY(app.turn().awaitedPerson() == Seat{1});
                QVERIFY(seatsOnShow(app).empty());
                app.press(Qt::Key_Tab);
                app.press(key);
                QVERIFY(seatsOnShow(app) == Seats{Seat{1}});
            }
        }
    }

    void cardByCardHandsOverAtEveryTurnAndTellsNothingOfAForcedMove() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        dealHands(app, twoPeople(), "5 5 5 5");
        for (const int person : {0, 1, 0}) {
            QVERIFY(app.turn().awaitedPerson() == seatAt(person));
            app.click("show-cards");
            playFirstCard(app);
        }
        QCOMPARE(app.session().moveCount(), 3U);
    }

    void draggingACardChoosesItForTheWholePile() {
        AppFixture app({"--lang", "en"});
        app.click("settings");
        app.click("whole-pile-0");
        app.click("done");
        dealHands(app, twoPeople(), "2 4 6 8");
        app.click("show-cards");
        app.drag(app.centreOf(app.offeredCards().at(2)), app.pointAt({640, 300}));
        QCOMPARE(app.table().readouts().meter.value_or(Meter()).value.value_or(0), 6);
        QCOMPARE(differenceFromView(app), "");
    }

    void theLastSceneIsForEverybodyToSee() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        dealHands(app, twoPeople());
        Random random{1};
        while (!app.controller().canRecap() || !app.turn().isAsking()) {
            app.act(random);
        }
        const Seats asked = seatsOnShow(app);
        app.click("show-again");
        QVERIFY(seatsOnShow(app).empty());
        app.click("choice-0");
        QVERIFY(app.turn().awaitedPerson() == asked.front());
    }

    void aPauseHidesTheHandButLookingAtTheUnseenCardsDoesNot() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        dealHands(app, twoPeople());
        app.click("show-cards");
        app.click("tally");
        app.click("done");
        QVERIFY(app.turn().isAsking());
        app.press(Qt::Key_Escape);
        QCOMPARE(leakIn(app, std::nullopt), "");
        app.click("stay");
        QVERIFY(app.turn().awaitedPerson() == Seat{0});
    }

    void openHandsShowPeoplesCardsButNoBots() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        const Players players({fourPeople()[Seat{0}], botIn(Seat{1}, Level::Easy), fourPeople()[Seat{2}]});
        dealHands(app, players);
        app.click("settings");
        app.click("open-hands-0");
        app.click("done");
        Random random{2};
        for (int turns = 0; turns < 12; ++turns) {
            QVERIFY(!app.turn().awaitedPerson());
            QVERIFY(!seatsOnShow(app).contains(Seat{1}));
            QVERIFY(!app.turn().isAsking() || seatsOnShow(app).size() == 2);
            app.act(random);
        }
        app.settings().set(&Preferences::openHands, false);
        QVERIFY(seatsOnShow(app).empty());
    }

    void onePersonAndBandidaNeedNoHandover() {
        const AppFixture app({"--lang", "en", "--pace", "instant"});
        Random random{3};
        for (const bool isBandida : {false, true}) {
            app.deal(isBandida ? bandida::kind() : unexploded_cow::kind(),
                     isBandida ? fourPeople() : personAndBots(2), 3);
            for (app.playOut(); !app.isOver(); app.act(random)) {
                QVERIFY(app.find("handover") == nullptr);
            }
        }
    }

    void aBotTakesOverAChairAndGivesItBack() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        const TableWatch watch(app);
        dealHands(app, twoPeople());
        const auto seatInChairZero = [&](const QString& who) {
            app.click("players");
            app.click(who);
            app.click("done");
            app.playOut();
        };
        app.click("show-cards");
        seatInChairZero("chair-0-1");
        QCOMPARE(app.session().moveCount(), 1U);
        QVERIFY2(app.turn().awaitedPerson() == Seat{1}, "Sara is still at the screen");
        QVERIFY(seatsOnShow(app).empty());
        QCOMPARE(bareName(app.table().players()[Seat{0}]), "Sara");

        Random random{5};
        app.click("show-cards");
        for (int turns = 0; turns < 4 || !app.turn().isAsking(); ++turns) {
            QVERIFY(!app.isOver());
            app.act(random);
            QVERIFY2(!app.turn().awaitedPerson(), "Dara is alone now");
        }
        seatInChairZero("chair-0-0");
        QVERIFY(seatsOnShow(app).empty());
        while (app.turn().awaitedPerson() != Seat{0}) {
            QVERIFY(!app.isOver());
            app.act(random);
        }
        QCOMPARE(watch.firstDifference(), "");
    }

    void aBotGivesAChairBackInTheMiddleOfItsThought() {
        const AppFixture app({"--lang", "en"});
        app.deal(staged(bandida::kind(), {2, true}, 2, "3").transcript(), personAndBots(2));
        app.playOut();
        for (const char* who : {"chair-0-1", "chair-0-0"}) {
            app.click("players");
            app.click(who);
            app.click("done");
        }
        app.playOut();
        QVERIFY(app.turn().isAsking());
        QCOMPARE(app.session().moveCount(), 0U);
    }

    void eachPersonReadsTheirOwnLanguageAtAnUnmirroredTable() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        app.resize({1280, 720});
        dealHands(app, twoPeople(), "2 4 6 8");
        app.click("players");
        app.click("language-0-2");
        app.click("size-0-1");
        app.click("done");
        QVERIFY(app.table().line().contains("نوبت"));
        QCOMPARE(app.find<Button>("show-cards")->label(), "دستم را ببینم");
        app.click("show-cards");
        QCOMPARE(app.find<Button>("choice-1")->label(), "پاس");
        QCOMPARE(app.offeredCards().first()->label(), "کارت ۲");
        QCOMPARE(app.window().layoutDirection(), Qt::LeftToRight);
        QCOMPARE(app.find<Button>("menu")->label(), "منو");
        const int largeCard = app.offeredCards().first()->height();

        playFirstCard(app);
        app.click("show-cards");
        QCOMPARE(app.find<Button>("choice-1")->label(), "Pass");
        QVERIFY(!app.table().textPreferences().isLarge);
        QCOMPARE_LT(app.offeredCards().first()->height() * 1.15, largeCard);
    }
};

GAVESTAN_SUITE(sharing, SharingTest)

} // namespace gavestan::test

#include "sharing_test.moc"
