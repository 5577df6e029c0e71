#include "core/store/record_reader.h"
#include "tests/support/test_main.h"
#include "tests/ui/leaks.h"
#include "tests/ui/table_checks.h"

#include <QTest>

namespace gavestan::test {

class ReplayTest : public QObject {
    Q_OBJECT

    static QString caseFile(const QString& name) { return sourcePath("tests/cases/" + name + ".gavestan"); }

    static bool showsItsPosition(ReplayScreen& screen) {
        const Script script = screen.projector().script();
        return screen.table().picture() == script.picture() &&
               screen.table().log().rowCount() == std::ssize(script.sentences());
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
        const Sitting sitting({"--lang", "en", "--pace", "instant", caseFile(QTest::currentDataTag())});
        ReplayScreen& screen = *sitting.find<ReplayScreen>();
        sitting.click(viewpoint);
        for (std::size_t move = 1; move <= screen.projector().replay().length(); ++move) {
            screen.projector().stepOn();
            if (screen.table().isShowdown()) {
                screen.projector().stepOn();
            }
            QCOMPARE(screen.projector().position(), move);
            QVERIFY(showsItsPosition(screen));
        }
        QVERIFY(!sitting.find("play-on")->isEnabled());
        QVERIFY(DataFolder(sitting.dataFolder()).filesOn(DataFolder::Shelf::Finished).isEmpty());
    }

    void aSeatSeesOnlyItsOwnCardsAndAllCardsUpShowsEveryHand() {
        const Sitting sitting({"--lang", "en", caseFile("unexploded-cow-family-3-seats")});
        const auto faceUpCards = [&] {
            const auto zones = sitting.find<ReplayScreen>()->table().cards().zones();
            std::ptrdiff_t count = 0;
            for (const auto& [zone, faces] : zones) {
                count += std::ranges::count_if(faces, [](Face face) { return face.has_value(); });
            }
            return count;
        };
        constexpr int cows = 6;
        QCOMPARE(faceUpCards(), cows + 12);
        sitting.click("seen-by-1");
        QCOMPARE(faceUpCards(), cows + 4);
        QVERIFY(sitting.find<ReplayScreen>()->table().seating().bottom == Seat{1});
    }

    void itPlaysPausesAndScrubs() {
        const Sitting sitting({"--lang", "fa", caseFile("bandida-family-2-seats")});
        ReplayScreen& screen = *sitting.find<ReplayScreen>();
        const Projector& projector = screen.projector();
        auto* clock = screen.queue().findChild<QAbstractAnimation*>();
        const auto finishStep = [&] { clock->setCurrentTime(clock->totalDuration()); };
        sitting.click("replay-play");
        while (projector.position() < 3) {
            finishStep();
        }
        sitting.press(Qt::Key_Space, " ");
        while (clock->state() == QAbstractAnimation::Running) {
            finishStep();
        }
        QCOMPARE(projector.position(), 3U);

        const QPoint middle = sitting.centreOf(sitting.find("timeline"));
        sitting.click("replay-next");
        sitting.drag(middle - QPoint(300, 0), middle);
        QCOMPARE(projector.position(), 10U);
        QVERIFY(showsItsPosition(screen));
        sitting.click("replay-previous");
        QCOMPARE(projector.position(), 9U);
        sitting.settings().set(&Preferences::pace, Pace::Instant);
        sitting.click("replay-play");
        QVERIFY(projector.position() == 20 && !projector.isPlaying() && showsItsPosition(screen));
    }

    void playingOnIsANewGameAndClosingGoesBackToTheResults() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        sitting.finishWonBy(allGameUis().front().kind, personAndBots(2), Seat{0});
        const Record original = sitting.director().host().finishedGame().record;
        sitting.click("replay");
        sitting.press(Qt::Key_Escape);
        sitting.click("replay");
        sitting.find<Timeline>()->setValue(6);
        sitting.click("play-on");
        for (Random random{1}; !sitting.isOver();) {
            sitting.act(random);
        }
        const Record branch = sitting.director().host().finishedGame().record;
        QVERIFY(std::ranges::equal(std::span(branch.transcript.moves).first(6),
                                   std::span(original.transcript.moves).first(6)));
        QCOMPARE(branch.helped, QStringList{"replay"});
        const DataFolder folder(sitting.dataFolder());
        QCOMPARE(folder.filesOn(DataFolder::Shelf::Finished).size(), 2);
        QVERIFY(readRecord(folder.fileOf(DataFolder::Shelf::Finished, original.id)).record == original);
    }
};

GAVESTAN_SUITE(replay, ReplayTest)

} // namespace gavestan::test

#include "replay_test.moc"
