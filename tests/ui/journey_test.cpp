#include "core/records/record_reader.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/phone_room.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "tests/support/travels.h"
#include "tests/support/whole_game.h"
#include "tests/support/words_drawn.h"
#include "tests/ui/screen_reader.h"
#include "ui/screens/book/figures_page.h"
#include "ui/table/pose.h"
#include "ui/unexploded_cow/pieces.h"

#include <QLineEdit>
#include <QTest>

#include <ranges>

namespace gavestan::test {

class JourneyTest : public Suite {
    Q_OBJECT

    static QStringList instant(const char* language = "en") {
        return {"--lang", language, "--pace", "instant"};
    }

    static QString described(const AppFixture& app, const QString& name) {
        const auto* button = app.find<Pressable>(name);
        return button != nullptr ? button->description()
                                 : app.find<AccessibleWidget>(name)->accessibleText().description();
    }

    static void openMapAnew(AppFixture& app) {
        app.restart(instant());
        app.click("journey");
    }

    /// Tries until the stop that is on the table has a star.
    static void clearStop(const AppFixture& app) {
        while (true) {
            app.session().puzzleTry() ? answerRightly(app) : playWell(app);
            if (app.find<Pressable>("go-back")->label() == "Onward!") {
                app.click("go-back");
                return;
            }
            app.click("again");
        }
    }

private slots:
    void init() override {
        Suite::init();
        seedNewGames(18);
    }

    void theFirstPlaceIsPlayedThroughAndGivesItsCarpet() {
        AppFixture app(instant());
        app.click("journey");
        app.click("stop-1");
        QVERIFY(app.find("scene"));
        app.click("go-on");
        for (int stop = 1; stop <= 5; ++stop) {
            QVERIFY(!app.find("stop-" + QString::number(stop + 1)));
            if (stop > 1) {
                app.click("stop-" + QString::number(stop));
            }
            app.click("play-stop");
            clearStop(app);
        }
        app.click("use-keepsake");
        QCOMPARE(described(app, "stop-6"), "The next stop");

        app.restart({"--game", "unexploded-cow"});
        QVERIFY(app.screen().view().carpet() == Carpet::Gilan);
        app.click("settings");
        app.click("keepsakes");
        QVERIFY(!app.find("carpet-kashan")->isEnabled());
        app.click("carpet-madder");
        QVERIFY(app.screen().view().carpet() == Carpet::Indigo);
    }

    void enterRingsTheMainButtonOfAScreenThatWasOpenedWithTheMouse() {
        const AppFixture app(instant());
        for (const auto& [door, ringed] :
             {std::pair("journey", "stop-1"), std::pair("puzzles", "play-today")}) {
            app.click(door);
            app.press(Qt::Key_Return);
            QCOMPARE(app.window().focusWidget(), app.find(ringed));
            app.click("home");
        }
    }

    void theFoxIsBeatenAndTheStoryEnds() {
        AppFixture app(instant());
        travel(app, allStops().size() - 1);
        openMapAnew(app);
        app.click("stop-30");
        app.click("play-stop");
        app.playOut();
        app.click(app.pointAt(app.screen().view().tableLayout().seats[Seat{1}].portrait.center()));
        clearStop(app);
        app.click("use-keepsake");
        QVERIFY(findAccessible(app.window(), QAccessible::Dialog, "The golden cow is home!"));

        app.restart({"--game", "unexploded-cow", "--pace", "instant"});
        const QList<CardWidget*> cards = app.screen().findChildren<CardWidget*>();
        QVERIFY(std::ranges::any_of(cards, [](const CardWidget* card) {
            return card->appearance().look.art == "card-back-persepolis";
        }));
    }

    void aNewcomerIsTaughtAndThenPlaysTheStop() {
        const AppFixture app(instant("fa"), AppFixture::Family::IsNew);
        for (const char* button : {"journey", "stop-1", "go-on", "play-stop", "take-lesson"}) {
            app.click(button);
        }
        for (app.playOut(); !app.isOver();) {
            app.followTheHand();
        }
        app.click("again");
        QVERIFY(app.session().stop() == StopNumber{1});
    }

    void everyThirdLossBringsAClover() {
        AppFixture app(instant());
        for (std::uint64_t losses = 1; losses <= 6; ++losses) {
            loseAt(app, *allStops().front(), losses);
            openMapAnew(app);
            app.click("stop-1");
            QCOMPARE(app.find("take-clovers") != nullptr, losses >= 3);
        }
        app.click("take-clovers");
        QVERIFY(app.session().players()[travellersSeat].clovers == Clovers::Two);
        playWell(app);
        QCOMPARE(described(app, "goal-0"), "A new star!");
        QCOMPARE(described(app, "goal-2"), "No star yet");
    }

    void aStopsGameGoesOnAfterARestartAgainstTheSameFox() {
        AppFixture app(instant());
        travel(app, allStops().size() - 1);
        openMapAnew(app);
        app.click("stop-30");
        app.click("play-stop");
        app.playOut();
        app.click("choice-0");
        app.restart(instant());
        app.click("continue");
        QVERIFY(app.session().players()[Seat{1}].portrait == Portrait::Fox);
        playWell(app);
        QVERIFY(app.find("goal-0"));
    }

    void starsAreEachPersonsOwnAndTravelWithTheGames() {
        AppFixture app(instant());
        const Person sara = remember(app.people(), "Sara", Portrait::Girl);
        app.settings().set(&Preferences::traveller, sara.id);
        travel(app, 2);
        openMapAnew(app);
        QVERIFY(app.find("stop-3"));
        app.click("traveller");
        app.clickRow("people", 1);
        QVERIFY(!app.find("stop-2"));

        // Games from a cousin's computer.
        const QTemporaryDir elsewhere;
        travel(app, 3);
        QVERIFY(copyFolder(app.dataFolder() + "/games", elsewhere.path()));
        QVERIFY(QDir(app.dataFolder() + "/games").removeRecursively());
        travel(app, 1);
        openMapAnew(app);
        QVERIFY(!app.find("stop-4"));
        QVERIFY(copyFolder(elsewhere.path(), app.dataFolder() + "/games"));
        app.click("home");
        app.click("journey");
        QVERIFY(app.find("stop-4"));
    }

    void aGuestWhoTakesANameKeepsTheirStars() {
        AppFixture app(instant());
        for (const char* button : {"journey", "stop-1", "go-on", "play-stop"}) {
            app.click(button);
        }
        clearStop(app);
        app.click("traveller");
        app.click("take-name");
        app.find<QLineEdit>()->setText("Dara");
        app.click("sit");
        QVERIFY(app.find("stop-2"));
        openMapAnew(app);
        QCOMPARE(app.settings().traveller().name, "Dara");
        QVERIFY(app.find("stop-2"));
    }

    void homeOpensBeforeTheGamesHaveBeenRead() {
        AppFixture app(instant());
        travel(app, 2);
        app.click("journey");
        app.holdJobs();
        app.click("home");
        QCOMPARE(described(app, "journey"), "0 stars");
        app.releaseJobs();
        app.catchUp();
        QCOMPARE_NE(described(app, "journey"), "0 stars");
    }

    void theKeyboardAloneReachesAStopsGame() {
        const AppFixture app(instant("fa"));
        for (int tabs = 0; !app.find("journey")->hasFocus(); ++tabs) {
            QCOMPARE_LT(tabs, 10);
            app.press(Qt::Key_Tab);
        }
        for (int presses = 0; presses < 4; ++presses) { // the door, the stop, the scene and the card
            app.press(Qt::Key_Return);
        }
        QVERIFY(app.screen().session() != nullptr && app.session().stop() == StopNumber{1});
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
        const AppFixture app(instant());
        app.click("puzzles");
        app.click("play-today");
        const Puzzle puzzle = PosedPuzzle(puzzleOn(usualDay)).puzzle;
        QVERIFY(puzzle.showsCards());
        PerSeat<std::size_t> faceUp;
        for (const auto& [zone, faces] : app.table().cards().zones()) {
            faceUp[zone.seat] += std::ranges::count_if(faces, [&](Face face) {
                return face && app.controller().game().presenter.look(*face, zone).isCard();
            });
        }
        for (const Seat rival : allSeats(puzzle.seatCount) | std::views::drop(1)) {
            QCOMPARE(faceUp[rival], puzzle.shownCards[rival].size());
        }
    }

    void noCardOfARivalsPileCoversAnother() {
        const AppFixture app(instant());
        int pairs = 0;
        for (int day = 0; day < 14; ++day) {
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
        const AppFixture app(instant());
        app.click("puzzles");
        app.click("play-today");
        const QString left = app.session().gameId();
        app.click("restart");
        QCOMPARE_NE(app.session().gameId(), left);
        QVERIFY(app.session().puzzleTry().has_value());
    }

    void aPuzzleBegunBeforeMidnightCountsForItsOwnDay() {
        const AppFixture app(instant());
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
        AppFixture app(instant());
        solveOn(app, usualDay.addYears(1));
        app.restart(instant());
        app.click("puzzles");
        QVERIFY(!app.find("day-2027-03-25")->isEnabled() && !app.find("later")->isEnabled());
        QCOMPARE(described(app, "traveller"), "0 days in a row");
    }

    void aScreenThatIsLeftOpenOverMidnightMovesOnToTheNewDay() {
        const AppFixture app(instant());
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

    void everyNewBadgeIsShownAndCountedOnce() {
        AppFixture app(instant());
        app.finishWonBy(unexploded_cow::kind(), familyAndBots(3, mostSeats), Seat{0});
        QSet<QString> titles;
        for (const BadgeStanding& won : app.flows().progress().earnedIn(app.session().gameId()).badges) {
            titles.insert(won.badge->title());
        }
        QCOMPARE_GT(titles.size(), 3);
        const QString words = wordsDrawn(app);
        QVERIFY2(words.contains(QString::number(titles.size()) + " new badges"), qPrintable(words));
        for (const QString& title : std::as_const(titles)) {
            QVERIFY2(words.contains(title), qPrintable(title));
        }
    }

    void theCalendarIsJalaliInPersian() {
        const AppFixture app(instant("fa"));
        app.click("puzzles");
        QCOMPARE(app.find<Pressable>("day-2027-03-21")->label(), "۱ فروردین ۱۴۰۶");
        QVERIFY(!app.find("day-2027-03-20"));
        app.click("earlier");
        QCOMPARE(app.find<Pressable>("day-2027-03-20")->label(), "۲۹ اسفند ۱۴۰۵");
        app.click("language");
        QVERIFY(app.find("day-2027-02-01") && !app.find("day-2027-03-01"));
    }

    void aBadgeIsAnnouncedOnceAndThenTheNearestShows() {
        AppFixture app(instant());
        const auto announced = [&] { return app.find<AccessibleWidget>("badges")->accessibleText().name(); };
        const Players players = personAndBots(2);
        remember(app.people(), "Sara", Portrait::Girl);
        app.finishWonBy(*allStops().front()->kind, players, Seat{1});
        QVERIFY2(announced().startsWith("New badge!") && announced().contains("First game"),
                 qPrintable(announced()));
        app.restart(instant());
        app.finishWonBy(*allStops().front()->kind, players, Seat{1});
        QVERIFY2(announced().startsWith("Next badge"), qPrintable(announced()));

        for (const char* button : {"go-home", "book"}) {
            app.click(button);
        }
        app.clickRow("people", 1);
        app.click("badges");
        const QAbstractItemModel* badges = app.find<QListView>("badge-list")->model();
        QCOMPARE(badges->index(0, 0).data().toString(), "First game: Play a game to its end. Won!");
        QCOMPARE(
            badges->match(badges->index(0, 0), Qt::DisplayRole, "Old hand: Play 300 games. 2 of 300").size(),
            1);
        app.clickRow("people", 0);
        QVERIFY(app.find<QListView>("leaders-bandida")
                    ->model()
                    ->index(0, 0)
                    .data()
                    .toString()
                    .endsWith("Won 0 of 2"));
    }
};

GAVESTAN_SUITE(journey, JourneyTest)

} // namespace gavestan::test

#include "journey_test.moc"
