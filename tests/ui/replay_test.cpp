#include "core/records/record_reader.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "tests/ui/leaks.h"

#include <QTest>

namespace gavestan::test {

class ReplayTest : public Suite {
    Q_OBJECT

    static QString caseFile(const QString& name) { return sourcePath("tests/cases/" + name + ".gavestan"); }

    static bool showsItsPosition(ReplayScreen& screen) {
        const Narration narration = screen.controller().narration();
        return screen.table().picture() == narration.picture() &&
               screen.table().log().rowCount() == std::ssize(narration.sentences());
    }

private slots:
    void steppingShowsEveryPositionFromEitherViewpoint_data() {
        QTest::addColumn<QString>("viewpoint");
        QTest::newRow("bandida-family-3-seats") << "all-cards-up";
        QTest::newRow("bandida-standstill") << "seen-by-0";
        QTest::newRow("unexploded-cow-family-2-seats") << "all-cards-up";
        QTest::newRow("unexploded-cow-family-3-seats") << "seen-by-2";
    }

    void steppingShowsEveryPositionFromEitherViewpoint() {
        QFETCH(const QString, viewpoint);
        const AppFixture app({"--lang", "en", "--pace", "instant", caseFile(QTest::currentDataTag())});
        ReplayScreen& screen = *app.find<ReplayScreen>();
        app.click(viewpoint);
        for (std::size_t move = 1; move <= screen.controller().replay().length(); ++move) {
            screen.controller().stepOn();
            if (screen.table().isOnStage()) {
                screen.controller().stepOn();
            }
            QCOMPARE(screen.controller().position(), move);
            QVERIFY(showsItsPosition(screen));
        }
        QVERIFY(!app.find("play-on")->isEnabled());
        QVERIFY(DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Finished).isEmpty());
    }

    void aSeatSeesOnlyItsOwnCardsAndAllCardsUpShowsEveryHand() {
        const AppFixture app({"--lang", "en", caseFile("unexploded-cow-family-3-seats")});
        const auto faceUpCards = [&] {
            const auto zones = app.find<ReplayScreen>()->table().cards().zones();
            std::ptrdiff_t count = 0;
            for (const auto& [zone, faces] : zones) {
                count += std::ranges::count_if(faces, [](Face face) { return face.has_value(); });
            }
            return count;
        };
        constexpr int cows = 6;
        QCOMPARE(faceUpCards(), cows + 12);
        app.click("seen-by-1");
        QCOMPARE(faceUpCards(), cows + 4);
        QVERIFY(app.find<ReplayScreen>()->table().facing().bottom == Seat{1});
    }

    void itPlaysPausesAndScrubs() {
        const AppFixture app({"--lang", "fa", caseFile("bandida-family-2-seats")});
        ReplayScreen& screen = *app.find<ReplayScreen>();
        const ReplayController& controller = screen.controller();
        auto* clock = screen.queue().findChild<QAbstractAnimation*>();
        const auto finishStep = [&] { clock->setCurrentTime(clock->totalDuration()); };
        app.click("replay-play");
        while (controller.position() < 3) {
            finishStep();
        }
        app.press(Qt::Key_Space, " ");
        while (clock->state() == QAbstractAnimation::Running) {
            finishStep();
        }
        QCOMPARE(controller.position(), 3U);

        const QPoint middle = app.centreOf(app.find("timeline"));
        app.click("replay-next");
        app.drag(middle - QPoint(300, 0), middle);
        QCOMPARE(controller.position(), 10U);
        QVERIFY(showsItsPosition(screen));
        app.click("replay-previous");
        QCOMPARE(controller.position(), 9U);
        app.settings().set(&Preferences::pace, Pace::Instant);
        app.click("replay-play");
        QVERIFY(controller.position() == 20);
        QVERIFY(!controller.isPlaying());
        QVERIFY(showsItsPosition(screen));
    }

    void playingOnIsANewGameAndClosingGoesBackToTheResults() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        app.finishWonBy(allGameUis().front().kind, personAndBots(2), Seat{0});
        const Record original = app.session().finishedGame().record;
        app.click("more");
        app.click("replay");
        app.press(Qt::Key_Escape);
        app.click("more");
        app.click("replay");
        app.find<Timeline>()->setValue(6);
        app.click("play-on");
        for (Random random{1}; !app.isOver();) {
            app.act(random);
        }
        const Record branch = app.session().finishedGame().record;
        QVERIFY(std::ranges::equal(std::span(branch.transcript.moves).first(6),
                                   std::span(original.transcript.moves).first(6)));
        QCOMPARE(branch.helped, QStringList{"replay"});
        const DataFolder folder(app.dataFolder());
        QCOMPARE(folder.filesOn(DataFolder::Shelf::Finished).size(), 2);
        QVERIFY(readRecord(folder.fileOf(DataFolder::Shelf::Finished, original.id)).record == original);
    }
};

GAVESTAN_SUITE(replay, ReplayTest)

} // namespace gavestan::test

#include "replay_test.moc"
