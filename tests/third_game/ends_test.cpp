#include "core/game/registry.h"
#include "tests/support/file_steps.h"
#include "tests/support/phone_room.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "tests/third_game/ends_rules.h"
#include "tests/third_game/ends_ui.h"
#include "ui/kit/question_dialog.h"

#include <QJsonArray>
#include <QTest>

namespace gavestan::test {

/// A game that the program does not know, added with one line, in the real window.
class EndsTest : public Suite {
    Q_OBJECT

private slots:
    void initTestCase() { registerGame(ends::gameUi(), ends::skin()); }

    void itIsChosenAtHomeAndPlayedToItsResultsReviewAndBook() {
        const AppFixture app({"--lang", "en"});
        const TableWatch watch(app);
        app.click("set-up");
        app.click("ends");
        app.click("play");
        app.playOut();
        const QRectF row = app.screen().view().tableLayout().zones.front().area;
        const QPoint besideTheCards = app.pointAt({row.left() + 10, row.center().y()});
        QCOMPARE(app.window().grab().toImage().pixelColor(besideTheCards), ends::rowColour);
        for (; !app.isOver(); app.followTheHand()) {
            app.click("hint");
        }
        QCOMPARE(watch.firstDifference(), "");
        QCOMPARE(app.session().moveCount(), 4U);

        app.click("more");
        app.click("review");
        QVERIFY(app.find("chart"));
        for (const char* button : {"close", "go-home", "book", "only-ends"}) {
            app.click(button);
        }
        QCOMPARE(app.find<FiguresPage>()->figures().played, 1);
    }

    void itIsPlayedOnPhones() {
        const AppFixture app(instantEnglish());
        PhoneRoom room(app);
        room.deal(*findGame("ends"), familyAndBots(2, 2), allSeats(2));
        QCOMPARE(room.table(0).value("middle")[0].toArray().size(), 4);
        QCOMPARE(room.table(0).value("buttons")[1]["label"].toString(), "Take the last");
        const QString last = room.table(0).value("middle")[0][3]["number"].toString();
        QCOMPARE(room.press(0, 1), 204);
        QCOMPARE(room.table(0).value("seats")[0]["score"].toString(), last);
        QCOMPARE(room.table(0).value("seats")[0]["pile"]["count"].toString(), "1");
        room.playUntil([&] { return app.isOver(); });
        QCOMPARE(room.task(1), "again");
    }

    void cleanup() { ends::fault = ends::Fault::None; }

    void aBotThatThrowsIsToldOfOnceAndASimplerOneMoves() {
        for (const ends::Fault fault : {ends::Fault::StrongBots, ends::Fault::AllBots}) {
            ends::fault = fault;
            const AppFixture app(instantEnglish() +
                                 QStringList{"--game", "ends", "--seats", "expert,expert"});
            QVERIFY2(dialogsMessage(app).contains("a simpler bot"), qPrintable(dialogsMessage(app)));
            QVERIFY(QFile::exists(autosaveOf(app)));
            app.click("done");
            app.playOut();
            QCOMPARE(app.session().moveCount(), 4U);
            QVERIFY(app.isOver() && !app.find<QuestionDialog>());
        }
    }

    void aHintOrAReviewThatThrowsIsToldOf() {
        ends::fault = ends::Fault::Coach;
        const AppFixture app(instantEnglish() + QStringList{"--game", "ends", "--seats", "human,human"});
        app.click("hint");
        QVERIFY(dialogsMessage(app).contains("No hint"));
        QVERIFY(!app.session().wasHelpedBy(Help::Hint));
        app.click("done");
        for (Random random{1}; !app.isOver();) {
            app.act(random);
        }
        app.click("more");
        app.click("review");
        QVERIFY(dialogsMessage(app).contains("could not be reviewed"));
    }

    void itsLessonIsFollowed() {
        const AppFixture app({"--lang", "fa"});
        app.click("learn");
        app.click("learn-ends");
        for (app.playOut(); !app.isOver();) {
            app.followTheHand();
        }
        QVERIFY(hasWon(app.session().finishedGame().played.standings(), Seat{0}));
    }

    void itIsDealtByAFlagSavedAndContinued() {
        AppFixture app({"--pace", "instant", "--game", "ends", "--seats", "human,human", "--deal", "5"});
        app.click("choice-1");
        app.restart({"--pace", "instant"});
        app.click("continue");
        QCOMPARE(&app.session().kind(), findGame("ends"));
        QCOMPARE(app.session().moveCount(), 1U);
        QCOMPARE(differenceFromView(app), "");
    }
};

GAVESTAN_SUITE(ends, EndsTest)

} // namespace gavestan::test

#include "ends_test.moc"
