#include "core/bandida/kind.h"
#include "core/games.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/ui/leaks.h"
#include "tests/ui/table_checks.h"

#include <QTest>

namespace gavestan::test {

class UndoTest : public QObject {
    Q_OBJECT

    static std::size_t moves(const Sitting& sitting) { return sitting.director().host().moveCount(); }

private slots:
    void undoAndRedoWalkAPersonsDecisionsAndRerollNothing() {
        for (const GameKind* kind : allGames()) {
            Sitting sitting({"--lang", "en", "--pace", "instant"});
            sitting.settings().set(&Preferences::waitAtShowdown, false);
            sitting.deal(*kind, personAndBots(3), 5);
            const auto decide = [&](std::size_t seed) {
                Random random{seed};
                for (const std::size_t before = moves(sitting); moves(sitting) == before;) {
                    sitting.act(random);
                }
            };
            QList<TablePicture> pictures{sitting.table().picture()};
            for (std::size_t decision = 0; decision < 4; ++decision) {
                decide(decision);
                pictures.append(sitting.table().picture());
            }
            const auto goTo = [&](const char* button, int decision) {
                sitting.click(button);
                return sitting.director().isAsking() && sitting.table().picture() == pictures.at(decision) &&
                       differenceFromView(sitting).isEmpty();
            };
            QVERIFY(goTo("undo", 3) && goTo("undo", 2) && goTo("redo", 3) && goTo("redo", 4));
            QVERIFY(!sitting.find("redo")->isEnabled());
            QVERIFY(goTo("undo", 3) && goTo("undo", 2) && goTo("undo", 1) && goTo("undo", 0));
            QVERIFY(!sitting.find("undo")->isEnabled());

            sitting.restart(
                {"--lang", "en", "--pace", "instant"}); // so that only the seed can bring the same replies
            sitting.click("continue");
            for (std::size_t decision = 0; decision < 4; ++decision) {
                decide(decision);
            }
            QVERIFY(sitting.table().picture() == pictures.last());
        }
    }

    void undoWorksInMidFlightAndAtAShowdown() {
        Sitting sitting({"--lang", "en"});
        sitting.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "1 2 3 4").transcript(), personAndBots(2));
        for (const bool waitsForTheShowdown : {false, true}) {
            sitting.playOut();
            sitting.press(Qt::Key_1, "1");
            sitting.click("choice-1");
            waitsForTheShowdown ? sitting.playOut() : sitting.pass(100);
            QTest::keyClick(sitting.window().windowHandle(), Qt::Key_Z, Qt::ControlModifier);
            sitting.catchUp();
            QCOMPARE(moves(sitting), 0U);
            QVERIFY(sitting.director().isAsking() && !sitting.table().isShowdown());
            QCOMPARE(differenceFromView(sitting), "");
        }
    }

    void everybodyElseMustAgreeAndNoHandShows() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        sitting.deal(staged(unexploded_cow::kind(), {true, 3}, 3, "1 2 3 4 5 6 7 8", "1 5").transcript(),
                     Cast({{"Sara"}, {"Dara"}, {"Nima"}}));
        sitting.click("show-cards");
        for (const char* lastWord : {"refuse", "agree"}) {
            QCOMPARE(moves(sitting), 2U);
            sitting.click("undo");
            QCOMPARE(leakIn(sitting, std::nullopt), "");
            QVERIFY(!sitting.find("undo-2"));
            sitting.click("undo-0");
            QVERIFY(sitting.find<Sheet>()->meaning().name().contains("Dara"));
            sitting.press(Qt::Key_Tab);
            sitting.keepPressing(Qt::Key_Return, false);
            QVERIFY(sitting.find<Sheet>()->meaning().name().contains("Nima"));
            sitting.click(lastWord);
        }
        QCOMPARE(moves(sitting), 0U);
        QVERIFY(sitting.director().awaitedPerson() == Seat{0});
        QCOMPARE(leakIn(sitting, std::nullopt), "");
    }

    void anUndoneGameIsMarkedAsHelped() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        sitting.deal(bandida::kind(), personAndBots(2), 5);
        sitting.click("choice-0");
        sitting.click("undo");
        for (Random random{5}; !sitting.isOver();) {
            sitting.act(random);
        }
        QVERIFY(sitting.find<Prop>("deal")->meaning().description().endsWith("Played with help"));
        QVERIFY(!sitting.find("undo")->isEnabled());
    }

    void aTableWithoutUndoHasNoButton() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        sitting.click("terms");
        sitting.click("allow-undo-1");
        sitting.restart({"--pace", "instant"});
        sitting.click("play");
        QVERIFY(sitting.find("pause") && !sitting.find("undo"));
    }
};

GAVESTAN_SUITE(undo, UndoTest)

} // namespace gavestan::test

#include "undo_test.moc"
