#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/staged.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::test {

/// What people do while a bot, a hint, a review or the record book is still at work.
class BusyTest : public Suite {
    Q_OBJECT

    static QStringList instant() { return {"--lang", "en", "--pace", "instant"}; }

    /// Sara leads, and once she has played, the bot is left thinking.
    static void leaveABotThinking(AppFixture& app) {
        app.deal(staged(bandida::kind(), {2, true}, 2, "3").transcript(), personAndBots(2));
        app.holdJobs();
        app.click("choice-0");
        QVERIFY(app.session().toMove() == Seat{1});
    }

    static void letJobsFinish(AppFixture& app) {
        app.releaseJobs();
        app.catchUp();
    }

private slots:
    void pressingReviewAgainWhileItWorksStillBringsIt() {
        AppFixture app(instant());
        app.finishWonBy(bandida::kind(), personAndBots(2), Seat{0});
        app.holdJobs();
        app.click("more");
        app.click("review");
        app.click("show-review");
        QVERIFY(!app.find("chart"));
        letJobsFinish(app);
        QVERIFY(app.find("chart"));
    }

    void aReviewThatIsLeftHarmsNothing() {
        AppFixture app(instant());
        app.finishWonBy(bandida::kind(), personAndBots(2), Seat{0});
        app.holdJobs();
        app.click("more");
        app.click("review");
        app.click("close");
        letJobsFinish(app);
        QVERIFY(app.isOver());
    }

    void aBotsAnswerToAnUndoneMoveIsDropped() {
        AppFixture app(instant());
        leaveABotThinking(app);
        app.releaseJobs(); // its answer is now on its way
        app.window().shell().actions[Command::Undo]->trigger();
        app.catchUp();
        QCOMPARE(app.session().moveCount(), 0U);
        QVERIFY(app.turn().isAsking());
        QCOMPARE(differenceFromView(app), "");
    }

    void aBotsAnswerNeverReachesTheNextGame() {
        AppFixture app(instant());
        leaveABotThinking(app);
        app.click("home");
        app.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "").transcript(), personAndBots(2));
        letJobsFinish(app);
        QCOMPARE(app.session().moveCount(), 0U);
    }

    void aBotsAnswerWaitsBehindADialog() {
        const AppFixture app({"--lang", "en"});
        app.deal(staged(bandida::kind(), {2, true}, 2, "3", "steal").transcript(), personAndBots(2));
        app.press(Qt::Key_Escape);
        app.pass(60'000);
        QCOMPARE(app.session().moveCount(), 1U);
        app.click("stay");
        app.playOut();
        QCOMPARE_GT(app.session().moveCount(), 1U);
    }

    void aHintForAHandThatHasBeenHiddenIsNotShown() {
        AppFixture app(instant());
        app.deal(unexploded_cow::kind(), Players({person("Sara"), person("Dara")}), 2);
        app.click("show-cards");
        app.holdJobs();
        app.click("hint");
        app.press(Qt::Key_Escape);
        letJobsFinish(app);
        app.click("stay");
        QVERIFY(app.turn().awaitedPerson());
        QVERIFY(!app.find("guidance"));
        QVERIFY(!app.session().wasHelpedBy(Help::Hint));
    }

    void theBookCanBeLeftAndOpenedAgainWhileItLoads() {
        AppFixture app(instant());
        remember(app.people(), "Sara", Portrait::Girl);
        app.finishWonBy(bandida::kind(), personAndBots(2), Seat{0});
        app.click("go-home");
        app.holdJobs();
        for (const char* button : {"book", "home", "book"}) {
            app.click(button);
        }
        app.clickRow("people", 0);
        app.click("games");
        letJobsFinish(app);
        QCOMPARE(app.find<QListView>("past-games")->model()->rowCount(), 1);
    }
};

GAVESTAN_SUITE(busy, BusyTest)

} // namespace gavestan::test

#include "busy_test.moc"
