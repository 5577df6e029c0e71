#include "core/bandida/kind.h"
#include "core/game/registry.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/staged.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "tests/ui/leaks.h"

#include <QTest>

namespace gavestan::test {

class UndoTest : public Suite {
    Q_OBJECT

    static std::size_t moves(const AppFixture& app) { return app.session().moveCount(); }

private slots:
    void undoAndRedoWalkAPersonsDecisionsAndRerollNothing() {
        for (const GameKind* kind : allGames()) {
            AppFixture app({"--lang", "en", "--pace", "instant"});
            app.settings().set(&Preferences::waitAtShowdown, false);
            app.deal(*kind, personAndBots(kind->facts().hasSecrets ? 3 : 2), 5);
            const auto decide = [&](std::size_t seed) {
                Random random{seed};
                for (const std::size_t before = moves(app); moves(app) == before;) {
                    app.act(random);
                }
            };
            QList<TablePicture> pictures{app.table().picture()};
            for (std::size_t decision = 0; decision < 4; ++decision) {
                decide(decision);
                pictures.append(app.table().picture());
            }
            const auto goTo = [&](const char* button, int decision) {
                app.click(button);
                return app.turn().isAsking() && app.table().picture() == pictures.at(decision) &&
                       differenceFromView(app).isEmpty();
            };
            QVERIFY(goTo("undo", 3));
            QVERIFY(goTo("undo", 2));
            QVERIFY(goTo("redo", 3));
            QVERIFY(goTo("redo", 4));
            QVERIFY(!app.window().shell().actions[Command::Redo]->isEnabled());
            QVERIFY(goTo("undo", 3));
            QVERIFY(goTo("undo", 2));
            QVERIFY(goTo("undo", 1));
            QVERIFY(goTo("undo", 0));
            QVERIFY(!app.find("undo")->isEnabled());

            app.restart(
                {"--lang", "en", "--pace", "instant"}); // so that only the seed can bring the same replies
            app.click("continue");
            for (std::size_t decision = 0; decision < 4; ++decision) {
                decide(decision);
            }
            QVERIFY(app.table().picture() == pictures.last());
        }
    }

    void undoWorksInMidFlightAndAtAShowdown() {
        const AppFixture app({"--lang", "en"});
        app.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "1 2 3 4").transcript(), personAndBots(2));
        for (const bool waitsForTheShowdown : {false, true}) {
            app.playOut();
            app.press(Qt::Key_1, "1");
            app.click("tick");
            app.click("choice-0");
            waitsForTheShowdown ? app.playOut() : app.pass(100);
            QTest::keyClick(app.window().windowHandle(), Qt::Key_Z, Qt::ControlModifier);
            app.catchUp();
            QCOMPARE(moves(app), 0U);
            QVERIFY(app.turn().isAsking());
            QVERIFY(!app.table().isOnStage());
            QCOMPARE(differenceFromView(app), "");
        }
    }

    void everybodyElseMustAgreeAndNoHandShows() {
        const AppFixture app({"--lang", "en", "--pace", "instant"});
        app.deal(staged(unexploded_cow::kind(), {true, 3}, 3, "1 2 3 4 5 6 7 8", "1 5").transcript(),
                 Players({person("Sara"), person("Dara"), person("Nima")}));
        app.click("show-cards");
        for (const char* lastWord : {"refuse", "agree"}) {
            QCOMPARE(moves(app), 2U);
            app.click("undo");
            QCOMPARE(leakIn(app, std::nullopt), "");
            QVERIFY(!app.find("undo-2"));
            app.click("undo-0");
            QVERIFY(app.find<Dialog>()->accessibleText().name().contains("Dara"));
            app.press(Qt::Key_Tab);
            app.keepPressing(Qt::Key_Return, false);
            QVERIFY(app.find<Dialog>()->accessibleText().name().contains("Nima"));
            app.click(lastWord);
        }
        QCOMPARE(moves(app), 0U);
        QVERIFY(app.turn().awaitedPerson() == Seat{0});
        QCOMPARE(leakIn(app, std::nullopt), "");
    }

    void anUndoneGameIsMarkedAsHelped() {
        const AppFixture app({"--lang", "en", "--pace", "instant"});
        app.deal(bandida::kind(), personAndBots(2), 5);
        app.click("choice-0");
        app.click("undo");
        for (Random random{5}; !app.isOver();) {
            app.act(random);
        }
        app.click("more");
        QVERIFY(app.find<Label>("terms")->accessibleText().name().endsWith("Played with help"));
        QVERIFY(!app.find("undo"));
    }

    void aTableWithoutUndoHasNoButton() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        app.click("set-up");
        app.click("terms");
        app.click("house");
        app.click("allow-undo-1");
        app.restart({"--pace", "instant"});
        app.click("set-up");
        app.click("play");
        QVERIFY(app.find("hint"));
        QVERIFY(!app.find("undo"));
    }
};

GAVESTAN_SUITE(undo, UndoTest)

} // namespace gavestan::test

#include "undo_test.moc"
