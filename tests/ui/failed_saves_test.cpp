#include "core/bandida/kind.h"
#include "core/records/record_reader.h"
#include "tests/support/file_steps.h"
#include "tests/support/held_file.h"
#include "tests/support/test_main.h"
#include "tests/support/whole_game.h"

#include <QRegularExpression>

namespace gavestan::test {

using namespace std::chrono_literals;

/// Files that are held open, full disks, and folders that go missing.
class FailedSavesTest : public Suite {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void aFileThatIsHeldForAMomentAlarmsNobody() {
        const AppFixture app(instantEnglish());
        app.deal(bandida::kind(), personAndBots(2), 2);
        {
            const HeldFile game(autosaveOf(app));
            const HeldFile settings(app.dataFolder() + "/settings.json");
            QVERIFY(game.isHeld() && settings.isHeld());
            makeAMove(app);
            app.settings().set(&Preferences::volume, 35);
            app.letSavesRetry(3s);
            QCOMPARE_LT(readRecord(autosaveOf(app)).played.moveCount(), app.session().moveCount());
            QVERIFY(app.settings().hasUnsavedSettings());
        }
        app.letSavesRetry(Retry::interval);
        QCOMPARE(readRecord(autosaveOf(app)).played.moveCount(), app.session().moveCount());
        QCOMPARE(Settings(app.dataFolder()).preferences().volume, 35);
        app.letSavesRetry(10s);
        QVERIFY(app.find<Dialog>() == nullptr);
    }

    void leavingAndQuittingWaitForAHeldFile_data() {
        QTest::addColumn<bool>("quits");
        QTest::newRow("home") << false;
        QTest::newRow("quit") << true;
    }

    void leavingAndQuittingWaitForAHeldFile() {
        QFETCH(const bool, quits);
        const AppFixture app(instantEnglish());
        app.deal(bandida::kind(), personAndBots(2), 2);
        std::optional<HeldFile> held(autosaveOf(app));
        makeAMove(app);
        const std::size_t moves = app.session().moveCount();
        if (quits) {
            app.window().close();
        } else {
            app.click("home");
        }
        app.letSavesRetry(Retry::interval);
        QVERIFY(app.screen().isVisible());
        QVERIFY(app.find<Dialog>() == nullptr);
        held.reset();
        app.letSavesRetry(Retry::interval);
        QVERIFY(!app.screen().isVisible());
        QCOMPARE(app.window().isVisible(), !quits);
        QCOMPARE(readRecord(autosaveOf(app)).played.moveCount(), moves);
    }

    void leavingAsksOnceIfTheFileStaysHeld() {
        const AppFixture app(instantEnglish());
        app.deal(bandida::kind(), personAndBots(2), 2);
        const HeldFile held(autosaveOf(app));
        makeAMove(app);
        app.click("home");
        app.letSavesRetry(2s);
        QVERIFY(dialogsMessage(app).contains("could not be saved"));
        app.click("stay");
        app.letSavesRetry(10s);
        QVERIFY(app.find<Dialog>() == nullptr);
    }

    void saveAsAndThrowingAwayTryAgainToo() {
        const AppFixture app(instantEnglish());
        app.deal(bandida::kind(), personAndBots(2), 2);
        makeAMove(app);
        const QString copy = app.dataFolder() + "/copy.gavestan";
        app.press(Qt::Key_Escape);
        app.click("save-as");
        {
            [[maybe_unused]] const FullDisk full;
            chooseFile(app, copy);
        }
        app.letSavesRetry(Retry::interval);
        QCOMPARE(readRecord(copy).played.moveCount(), app.session().moveCount());

        app.click("stay");
        app.click("home");
        const QString shelf = DataFolder(app.dataFolder()).pathOf(DataFolder::Shelf::ThrownAway);
        QVERIFY(writeFile(shelf, "in the folder's way"));
        app.click("open");
        app.clickRow("unfinished", 0);
        app.click("discard");
        QVERIFY(app.find("continue") != nullptr && app.find<Dialog>() == nullptr);
        QVERIFY(QFile::remove(shelf));
        app.letSavesRetry(Retry::interval);
        QVERIFY(app.find("continue") == nullptr && app.find<Dialog>() == nullptr);
    }

    void whereNothingCanBeSavedPlayGoesOnAfterOneWarning() {
        const AppFixture app(instantEnglish());
        QVERIFY(writeFile(app.dataFolder() + "/autosave", "in the folder's way"));
        app.deal(bandida::kind(), personAndBots(2), 2);
        app.letSavesRetry(10s);
        QVERIFY(dialogsMessage(app).contains("cannot be saved"));
        app.click("done");
        app.click("choice-0");
        QVERIFY(app.find<Dialog>() == nullptr);
        QVERIFY(!app.window().close());
        app.click("stay");
        app.click("home");
        app.click("leave");
        QVERIFY(app.find("set-up"));
        QVERIFY(app.window().close());
    }

    void quittingOnAFullDiskSaysWhatWouldBeLost() {
        NEEDS_A_FULL_DISK
        AppFixture app(instantEnglish());
        QString warning;
        QString question;
        {
            [[maybe_unused]] const FullDisk full;
            remember(app.people(), "Dara", Portrait::Boy);
            app.catchUp();
            app.letSavesRetry(10s);
            warning = dialogsMessage(app);
            app.click("done");
            app.finishWonBy(bandida::kind(), personAndBots(2), Seat{0});
            app.click("go-home");
            app.window().close();
            question = dialogsMessage(app);
        }
        QVERIFY2(warning.contains("cannot be saved"), qPrintable(warning));
        QVERIFY2(question.contains("finished game"), qPrintable(question));
        QVERIFY2(question.contains("people"), qPrintable(question));
        app.click("stay");
        QVERIFY(app.window().close());
        app.restart();
        QCOMPARE(listedAs(app.people(), "Dara").portrait, Portrait::Boy);
        QCOMPARE(DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Finished).size(), 1);
    }

    void aFolderThatIsDeletedMidGameComesBackWithItsPeople() {
#ifdef Q_OS_WIN
        QSKIP("Windows does not let the folder of a game in play be deleted.");
#endif
        const AppFixture app(instantEnglish());
        remember(app.people(), "Dara", Portrait::Boy);
        app.deal(bandida::kind(), personAndBots(2), 2);
        QVERIFY(QDir(app.dataFolder()).removeRecursively());
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Could not remove our own lock file"));
        makeAMove(app);
        QCOMPARE(listedAs(Settings(app.dataFolder()).people(), "Dara").portrait, Portrait::Boy);
        QVERIFY(findUnfinishedGames(DataFolder(app.dataFolder())).games.at(0).isInUse);
    }
};

GAVESTAN_SUITE(failed_saves, FailedSavesTest)

} // namespace gavestan::test

#include "failed_saves_test.moc"
