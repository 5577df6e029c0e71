#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/ui/leaks.h"
#include "tests/ui/screen_reader.h"
#include "tests/ui/table_checks.h"
#include "ui/model/casting.h"
#include "ui/unexploded_cow/pieces.h"

#include <QTest>
#include <QWindow>

namespace gavestan::test {
namespace {

Cast fourPeople() {
    return Cast({{"Sara", Portrait::Girl},
                 {"Dara", Portrait::Boy},
                 {"Mina", Portrait::Woman},
                 {"Omid", Portrait::Man}});
}

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

    static void dealHands(Sitting& sitting, const Cast& cast, const QString& hands = {}) {
        sitting.deal(staged(unexploded_cow::kind(), {true, 5}, cast.seatCount(), hands).transcript(), cast);
        sitting.playOut();
    }

    static Cast twoPeople() { return Cast({fourPeople()[Seat{0}], fourPeople()[Seat{1}]}); }

    static void playFirstCard(const Sitting& sitting) {
        sitting.click(sitting.centreOf(sitting.offeredCards().first()));
        sitting.click("choice-0");
    }

private slots:
    void fourPeopleHandOverOnceEachInAChallengeAndSeeOnlyTheirOwn() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        std::optional<Seat> reader;
        QString leak;
        int checks = 0;
        const QObject watch;
        const auto check = [&] {
            ++checks;
            leak = leak.isEmpty() ? leakIn(sitting, reader) : leak;
        };
        connect(&sitting.screen().queue(), &AnimationQueue::stepEnded, &watch, check);
        sitting.deal({&unexploded_cow::kind(), {true, 2}, 4, DealNumber{5}}, fourPeople());

        Random random{4};
        int handovers = 0;
        int showdowns = 0;
        for (sitting.playOut(); !sitting.isOver(); sitting.playOut()) {
            check();
            if (sitting.table().isShowdown()) {
                ++showdowns;
                sitting.click("choice-0");
                continue;
            }
            reader = sitting.director().awaitedPerson();
            QVERIFY(reader && sitting.table().line().contains(fourPeople().name(*reader)));
            sitting.click("show-cards");
            ++handovers;
            QVERIFY(seatsOnShow(sitting) == Seats{*reader});
            for (int cards = 1 + random.below(unexploded_cow::handSize); cards > 0; --cards) {
                sitting.click(sitting.centreOf(sitting.offeredCards().at(cards - 1)));
            }
            check();
            reader.reset(); // the others look up as soon as the button is pressed
            sitting.click("choice-0");
        }
        QCOMPARE(leak, "");
        QCOMPARE_GE(showdowns, 2);
        QCOMPARE(handovers, 4 * showdowns);
        QCOMPARE_GT(checks, 5 * handovers);
    }

    void anotherPersonsCardsChangeNoFrameAndNoWord() {
        // Sara and Dara each play two cards, and Mina then looks at her own.
        const auto film = [](const QString& hands) {
            Sitting sitting({"--lang", "en"});
            QList<std::pair<QImage, QStringList>> frames;
            const auto watch = [&] {
                for (bool isLast = false; !isLast; sitting.pass(150)) {
                    isLast = sitting.queueState() == AnimationQueue::State::Settled;
                    frames.append({sitting.screen().grab().toImage(), accessibleTexts(sitting.window())});
                }
            };
            dealHands(sitting, fourPeople(), hands);
            for (int person = 0; person < 2; ++person) {
                sitting.click("show-cards");
                sitting.click(sitting.centreOf(sitting.offeredCards().last()));
                playFirstCard(sitting);
                watch();
            }
            sitting.click("show-cards");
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
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        dealHands(sitting, twoPeople());
        const QPoint showCards = sitting.centreOf(sitting.find("show-cards"));
        sitting.click("show-cards");
        sitting.click(sitting.centreOf(sitting.offeredCards().first()));
        QTest::mouseDClick(sitting.window().windowHandle(), Qt::LeftButton, {},
                           sitting.centreOf(sitting.find("choice-0")));
        QVERIFY(sitting.director().awaitedPerson() == Seat{1});

        // Nor does one that skips the deal, on the very spot where the button then appears.
        sitting.settings().set(&Preferences::pace, Pace::Normal);
        sitting.deal(unexploded_cow::kind(), twoPeople(), 1);
        QTest::mouseDClick(sitting.window().windowHandle(), Qt::LeftButton, {}, showCards);
        QVERIFY(sitting.director().awaitedPerson());
        QVERIFY(seatsOnShow(sitting).empty());
    }

    void aHeldHammeredOrIdlyTappedKeyNeverOpensTheNextHand() {
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space}) {
            for (const bool isHeld : {true, false}) {
                Sitting sitting({"--lang", "en", "--pace", "instant"});
                dealHands(sitting, twoPeople());
                sitting.press(Qt::Key_Down);
                sitting.press(Qt::Key_Down);
                sitting.press(key);
                sitting.press(Qt::Key_1, "1");
                sitting.keepPressing(key, isHeld);
                sitting.press(key);
                QVERIFY(sitting.director().awaitedPerson() == Seat{1});
                QVERIFY(seatsOnShow(sitting).empty());
                sitting.press(Qt::Key_Tab);
                sitting.press(key);
                QVERIFY(seatsOnShow(sitting) == Seats{Seat{1}});
            }
        }
    }

    void cardByCardHandsOverAtEveryTurnAndTellsNothingOfAForcedMove() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        sitting.click("settings");
        sitting.click("whole-pile-1");
        sitting.click("done");
        dealHands(sitting, twoPeople(), "5 5 5 5");
        for (const int person : {0, 1, 0}) {
            QVERIFY(sitting.director().awaitedPerson() == seatAt(person));
            sitting.click("show-cards");
            playFirstCard(sitting);
        }
        QCOMPARE(sitting.director().host().moveCount(), 3U);
    }

    void draggingACardChoosesItForTheWholePile() {
        Sitting sitting({"--lang", "en"});
        dealHands(sitting, twoPeople(), "2 4 6 8");
        sitting.click("show-cards");
        sitting.drag(sitting.centreOf(sitting.offeredCards().at(2)), sitting.pointAt({640, 300}));
        QCOMPARE(sitting.table().aids().ownTotal.value_or(0), 6);
        QCOMPARE(differenceFromView(sitting), "");
    }

    void theLastShowdownIsForEverybodyToSee() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        dealHands(sitting, twoPeople());
        Random random{1};
        while (sitting.find("show-again") == nullptr || !sitting.director().isAsking()) {
            sitting.act(random);
        }
        const Seats asked = seatsOnShow(sitting);
        sitting.click("show-again");
        QVERIFY(seatsOnShow(sitting).empty());
        sitting.click("choice-0");
        QVERIFY(sitting.director().awaitedPerson() == asked.front());
    }

    void aPauseHidesTheHandButLookingAtTheUnseenCardsDoesNot() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        dealHands(sitting, twoPeople());
        sitting.click("show-cards");
        sitting.click("unseen");
        sitting.click("done");
        QVERIFY(sitting.director().isAsking());
        sitting.click("pause");
        QCOMPARE(leakIn(sitting, std::nullopt), "");
        sitting.click("stay");
        QVERIFY(sitting.director().awaitedPerson() == Seat{0});
    }

    void openHandsShowPeoplesCardsButNoBots() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        const Cast cast({fourPeople()[Seat{0}], botIn(Seat{1}, Level::Easy), fourPeople()[Seat{2}]});
        dealHands(sitting, cast);
        sitting.click("settings");
        sitting.click("open-hands-0");
        sitting.click("done");
        Random random{2};
        for (int turns = 0; turns < 12; ++turns) {
            QVERIFY(!sitting.director().awaitedPerson());
            QVERIFY(!seatsOnShow(sitting).contains(Seat{1}));
            QVERIFY(!sitting.director().isAsking() || seatsOnShow(sitting).size() == 2);
            sitting.act(random);
        }
        sitting.settings().set(&Preferences::openHands, false);
        QVERIFY(seatsOnShow(sitting).empty());
    }

    void onePersonAndBandidaNeedNoHandover() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        Random random{3};
        for (const bool isBandida : {false, true}) {
            sitting.deal(isBandida ? bandida::kind() : unexploded_cow::kind(),
                         isBandida ? fourPeople() : personAndBots(2), 3);
            for (sitting.playOut(); !sitting.isOver(); sitting.act(random)) {
                QVERIFY(sitting.find("handover") == nullptr);
            }
        }
    }

    void aBotTakesOverAChairAndGivesItBack() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        const TableWatch watch(sitting);
        dealHands(sitting, twoPeople());
        const auto seatInChairZero = [&](const QString& who) {
            sitting.click("players");
            sitting.click(who);
            sitting.click("done");
            sitting.playOut();
        };
        sitting.click("show-cards");
        seatInChairZero("chair-0-1");
        QCOMPARE(sitting.director().host().moveCount(), 1U);
        QVERIFY2(sitting.director().awaitedPerson() == Seat{1}, "Sara is still at the screen");
        QVERIFY(seatsOnShow(sitting).empty());
        QCOMPARE(sitting.table().cast().bareName(Seat{0}), "Sara");

        Random random{5};
        sitting.click("show-cards");
        for (int turns = 0; turns < 4 || !sitting.director().isAsking(); ++turns) {
            QVERIFY(!sitting.isOver());
            sitting.act(random);
            QVERIFY2(!sitting.director().awaitedPerson(), "Dara is alone now");
        }
        seatInChairZero("chair-0-0");
        QVERIFY(seatsOnShow(sitting).empty());
        while (sitting.director().awaitedPerson() != Seat{0}) {
            QVERIFY(!sitting.isOver());
            sitting.act(random);
        }
        QCOMPARE(watch.firstDifference(), "");
    }

    void aBotGivesAChairBackInTheMiddleOfItsThought() {
        Sitting sitting({"--lang", "en"});
        sitting.deal(staged(bandida::kind(), {2, true}, 2, "3").transcript(), personAndBots(2));
        sitting.playOut();
        for (const char* who : {"chair-0-1", "chair-0-0"}) {
            sitting.click("players");
            sitting.click(who);
            sitting.click("done");
        }
        sitting.playOut();
        QVERIFY(sitting.director().isAsking());
        QCOMPARE(sitting.director().host().moveCount(), 0U);
    }

    void eachPersonReadsTheirOwnLanguageAtAnUnmirroredTable() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        dealHands(sitting, twoPeople(), "2 4 6 8");
        sitting.click("players");
        sitting.click("language-0-2");
        sitting.click("size-0-1");
        sitting.click("done");
        QVERIFY(sitting.table().line().contains("نوبت"));
        QCOMPARE(sitting.find<Button>("show-cards")->label(), "کارت‌هایم را نشان بده");
        sitting.click("show-cards");
        QCOMPARE(sitting.find<Button>("choice-1")->label(), "پاس");
        QCOMPARE(sitting.offeredCards().first()->label(), "کارت ۲");
        QCOMPARE(sitting.window().layoutDirection(), Qt::LeftToRight);
        QCOMPARE(sitting.find<Button>("log")->label(), "Log");
        const int largeCard = sitting.offeredCards().first()->height();

        playFirstCard(sitting);
        sitting.click("show-cards");
        QCOMPARE(sitting.find<Button>("choice-1")->label(), "Pass");
        QVERIFY(!sitting.table().reading().isLarge);
        QCOMPARE_LT(sitting.offeredCards().first()->height() * 1.25, largeCard);
    }
};

GAVESTAN_SUITE(sharing, SharingTest)

} // namespace gavestan::test

#include "sharing_test.moc"
