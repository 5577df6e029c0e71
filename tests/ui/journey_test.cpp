#include "core/records/record_writer.h"
#include "tests/support/solo_steps.h"
#include "tests/support/test_main.h"
#include "tests/support/travels.h"
#include "tests/support/whole_game.h"
#include "tests/ui/screen_reader.h"
#include "ui/progress/stop_games.h"

#include <QLineEdit>
#include <QTest>

namespace gavestan::test {

class JourneyTest : public Suite {
    Q_OBJECT

    static void openMapAnew(AppFixture& app) {
        app.restart(instantFlags());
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
        AppFixture app(instantFlags());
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
        const AppFixture app(instantFlags());
        for (const auto& [door, ringed] :
             {std::pair("journey", "stop-1"), std::pair("puzzles", "play-today")}) {
            app.click(door);
            app.press(Qt::Key_Return);
            QCOMPARE(app.window().focusWidget(), app.find(ringed));
            app.click("home");
        }
    }

    void theFoxIsBeatenAndTheStoryEnds() {
        AppFixture app(instantFlags());
        travel(app, stopsOn(Road::AfterTheFox).size() - 1);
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
        const AppFixture app(instantFlags("fa"), AppFixture::Family::IsNew);
        for (const char* button : {"journey", "done", "stop-1", "go-on", "play-stop", "take-lesson"}) {
            app.click(button);
        }
        for (app.playOut(); !app.isOver();) {
            app.followTheHand();
        }
        app.click("again");
        QVERIFY(app.session().stop() == StopNumber{1});
    }

    void everyThirdLossBringsAClover() {
        AppFixture app(instantFlags());
        for (std::uint64_t losses = 1; losses <= 6; ++losses) {
            loseAt(app, *stopsOn(Road::AfterTheFox).front(), losses);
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
        AppFixture app(instantFlags());
        travel(app, stopsOn(Road::AfterTheFox).size() - 1);
        openMapAnew(app);
        app.click("stop-30");
        app.click("play-stop");
        app.playOut();
        app.click("choice-0");
        app.restart(instantFlags());
        app.click("continue");
        QVERIFY(app.session().players()[Seat{1}].portrait == Portrait::Fox);
        playWell(app);
        QVERIFY(app.find("goal-0"));
    }

    void aStopsRecordThatSeatsAPersonAsTheRivalIsPlayedToItsCard() {
        const AppFixture app(instantFlags());
        const Stop& stop = *stopsOn(Road::AfterTheFox).front();
        const QString path = app.dataFolder() + "/edited.gavestan";
        const Players two({person("Sara"), person("Dara")});
        QVERIFY(writeFile(path, formatRecord(gameAt(stop, two, DealNumber{1}, BotSeed{}).record)));
        app.flows().openFile(path);
        playWell(app, Level::Medium);
        app.click("again");
        QCOMPARE(app.session().players().people(), Seats{travellersSeat});
    }

    void starsAreEachPersonsOwnAndTravelWithTheGames() {
        AppFixture app(instantFlags());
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
        AppFixture app(instantFlags());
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
        AppFixture app(instantFlags());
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
        const AppFixture app(instantFlags("fa"));
        for (int tabs = 0; !app.find("journey")->hasFocus(); ++tabs) {
            QCOMPARE_LT(tabs, 10);
            app.press(Qt::Key_Tab);
        }
        for (int presses = 0; presses < 4; ++presses) { // the door, the stop, the scene and the card
            app.press(Qt::Key_Return);
        }
        QVERIFY(app.screen().session() != nullptr && app.session().stop() == StopNumber{1});
    }
};

GAVESTAN_SUITE(journey, JourneyTest)

} // namespace gavestan::test

#include "journey_test.moc"
