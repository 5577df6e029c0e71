#include "core/records/record_reader.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/solo_steps.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "tests/support/travels.h"
#include "tests/ui/screen_reader.h"
#include "ui/table/pose.h"
#include "ui/unexploded_cow/pieces.h"

#include <QTest>

#include <ranges>

namespace gavestan::test {

class PuzzlesTest : public Suite {
    Q_OBJECT

private slots:
    void init() override {
        Suite::init();
        seedNewGames(18);
    }

    void aWrongTryIsPlayedOutAndThenHelped_data() {
        QTest::addColumn<int>("daysAgo");
        for (const int daysAgo : {0, 1, 2, 5}) {
            QTest::addRow("%d", daysAgo) << daysAgo;
        }
    }

    void aWrongTryIsPlayedOutAndThenHelped() {
        QFETCH(const int, daysAgo);
        const AppFixture app({"--lang", "en"});
        const TableWatch watch(app);
        const DataFolder folder(app.dataFolder());
        const QDate day = usualDay.addDays(-daysAgo);
        app.click("puzzles");
        app.click("day-" + day.toString(Qt::ISODate));
        answerWrongly(app);
        QVERIFY(folder.filesOn(DataFolder::Shelf::Finished).isEmpty());
        QVERIFY(folder.filesOn(DataFolder::Shelf::Autosave).isEmpty());

        app.click("puzzle-hint");
        app.click("think");
        answerWrongly(app);
        app.click("show-answer");
        for (app.playOut(); !app.isOver(); app.playOut()) {
            app.turn().isAsking() ? app.followTheHand() : app.click("choice-0");
        }
        const Record record = readRecord(folder.filesOn(DataFolder::Shelf::Finished).at(0)).record;
        QVERIFY(record.puzzle == (PuzzleTry{puzzleOn(day), day, 3}));
        QVERIFY(record.wasHelpedBy(Help::Hint));
        QCOMPARE(watch.firstDifference(), "");
    }

    void aPuzzleShowsTheRivalsPilesButNotTheirHands() {
        const AppFixture app(instantFlags());
        app.click("puzzles");
        app.click("play-today");
        const Puzzle puzzle = PosedPuzzle(puzzleOn(usualDay)).puzzle;
        QVERIFY(puzzle.showsCards());
        PerSeat<std::size_t> faceUp{};
        for (int row = 0; row < app.table().cards().rowCount(); ++row) {
            const auto zone = app.table().cards().index(row).data(CardModel::ZoneRole).value<Zone>();
            const CardLook& drawn = app.screen().view().cardLayer().widgetFor(row)->appearance().look;
            faceUp[zone.seat] += drawn.isCard() && !drawn.isBack() ? 1U : 0U;
        }
        for (const Seat rival : allSeats(puzzle.seatCount) | std::views::drop(1)) {
            QCOMPARE(faceUp[rival], puzzle.shownCards[rival].size());
        }
    }

    void noCardOfARivalsPileCoversAnother() {
        const AppFixture app(instantFlags());
        int pairs = 0;
        for (int day = 0; day < 21; ++day) {
            pretendTodayIs(usualDay.addDays(day));
            app.click("puzzles");
            app.click("play-today");
            for (const ZoneLayout& zone : app.screen().view().tableLayout().zones) {
                if (&app.session().kind() != &unexploded_cow::kind() || zone.zone.seat == Seat{0} ||
                    zone.zone != Zone(unexploded_cow::ZoneKind::Pile, zone.zone.seat)) {
                    continue;
                }
                const auto poses = arrange(zone, app.table().cards().zones()[zone.zone], Qt::LeftToRight);
                for (std::size_t card = 1; card < poses.size(); ++card, ++pairs) {
                    QCOMPARE_LT(poses[card - 1].rect().right(), poses[card].rect().left() + 1);
                }
            }
            app.click("home");
        }
        QCOMPARE_GT(pairs, 20);
    }

    void aPuzzleRestartsWithNoQuestion() {
        const AppFixture app(instantFlags());
        app.click("puzzles");
        app.click("play-today");
        const QString left = app.session().gameId();
        app.click("restart");
        QCOMPARE_NE(app.session().gameId(), left);
        QVERIFY(app.session().puzzleTry().has_value());
    }

    void aPuzzleBegunBeforeMidnightCountsForItsOwnDay() {
        const AppFixture app(instantFlags());
        app.click("puzzles");
        QVERIFY(!app.find("day-2027-03-25")->isEnabled());
        app.click("play-today");
        pretendTodayIs(usualDay.addDays(1));
        answerRightly(app);
        app.click("go-back");
        QCOMPARE(described(app, "day-2027-03-24"), "Solved!");
        QCOMPARE(described(app, "traveller"), "1 day in a row");
        app.click("play-today");
        answerRightly(app);

        const GameKind* first = &app.session().kind();
        app.click("one-more");
        QCOMPARE_NE(&app.session().kind(), first);
        answerRightly(app);
        pretendTodayIs(usualDay.addDays(-1));
        app.click("home");
        QCOMPARE(described(app, "puzzles"), "2 days in a row");
    }

    void aPuzzleSolvedWithTheClockAheadOpensNoLaterDay() {
        AppFixture app(instantFlags());
        solveOn(app, usualDay.addYears(1));
        app.restart(instantFlags());
        app.click("puzzles");
        QVERIFY(!app.find("day-2027-03-25")->isEnabled() && !app.find("later")->isEnabled());
        QCOMPARE(described(app, "traveller"), "0 days in a row");
    }

    void aScreenThatIsLeftOpenOverMidnightMovesOnToTheNewDay() {
        const AppFixture app(instantFlags());
        const auto wakeOn = [&](QDate day) {
            pretendTodayIs(day);
            for (QTimer* timer : app.window().shell().navigator.current().widget().findChildren<QTimer*>()) {
                if (timer->isActive()) {
                    QMetaObject::invokeMethod(timer, "timeout");
                }
            }
            app.catchUp();
        };
        app.click("puzzles");
        wakeOn(usualDay.addDays(1));
        QVERIFY(app.find("day-2027-03-25")->isEnabled());
        app.click("play-today");
        QCOMPARE(app.session().puzzleTry()->day, usualDay.addDays(1));
    }

    void theCalendarIsJalaliInPersian() {
        const AppFixture app(instantFlags("fa"));
        app.click("puzzles");
        QCOMPARE(app.find<Pressable>("day-2027-03-21")->label(), "۱ فروردین ۱۴۰۶");
        QVERIFY(!app.find("day-2027-03-20"));
        app.click("earlier");
        QCOMPARE(app.find<Pressable>("day-2027-03-20")->label(), "۲۹ اسفند ۱۴۰۵");
        app.click("language");
        QVERIFY(app.find("day-2027-02-01") && !app.find("day-2027-03-01"));
    }
};

GAVESTAN_SUITE(puzzles, PuzzlesTest)

} // namespace gavestan::test

#include "puzzles_test.moc"
