#include "core/game/registry.h"
#include "tests/support/app_fixture.h"
#include "tests/support/test_main.h"
#include "ui/screens/home/home_buttons.h"
#include "ui/screens/setup/set_up_screen.h"

#include <QLineEdit>
#include <QListView>
#include <QTest>

namespace gavestan::test {

class HomeTest : public Suite {
    Q_OBJECT

    static const SetUp& setUpOf(const AppFixture& app) { return app.find<SetUpScreen>()->setUp(); }

    static void addPerson(const AppFixture& app, const QString& chair, const QString& name) {
        app.click(chair);
        app.click("a-person");
        app.click("new-person");
        QTest::keyClicks(app.window().focusWidget(), name);
        app.click("person-lion");
        app.click("sit");
    }

private slots:
    void aNewcomerPlaysAsAGuestWithinFourClicks() {
        const AppFixture app({"--lang", "en"}, AppFixture::Family::IsNew);
        for (const char* button : {"set-up", "done", "play", "skip-lesson"}) {
            app.click(button);
        }
        const GameSession& session = app.session();
        QVERIFY(session.kind().facts().id == "bandida");
        QVERIFY(session.options() == session.kind().preset(Preset::Family, 3));
        QCOMPARE(session.players().people().size(), 1);
    }

    void peopleAndTheSetUpAreRemembered() {
        AppFixture app({"--lang", "en"});
        app.click("set-up");
        app.click("unexploded-cow");
        app.click("plus");
        app.click("terms");
        app.click("booklet");
        app.click("done");
        addPerson(app, "chair-2", "<h1>Tom & Jerry, %1");
        const SetUp before = setUpOf(app);

        app.restart({"--lang", "en"});
        app.click("set-up");
        const Player tom = playersAt(setUpOf(app))[Seat{2}];
        QVERIFY(tom == Player::of({tom.id, "<h1>Tom & Jerry, %1", Portrait::Lion}));
        QVERIFY(setUpOf(app).options() == before.options());
        QCOMPARE(setUpOf(app).seatCount(), 4);

        app.click("chair-0");
        const auto* list = app.find<QListView>("people");
        app.click(
            list->viewport()->mapTo(&app.window(), list->visualRect(list->model()->index(0, 0)).center()));
        QCOMPARE(app.find<Pressable>("chair-0")->label(), isolated("<h1>Tom & Jerry, %1"));
        QVERIFY2(playersAt(setUpOf(app))[Seat{2}].bot, "a bot fills the chair that they left");
    }

    void eachPersonsLanguageAndTextSizeAreRemembered() {
        AppFixture app({"--lang", "en"});
        app.click("set-up");
        app.click("chair-1");
        app.click("a-person");
        app.click("new-person");
        app.click("own-language-2");
        app.click("sit");
        app.click("players");
        app.click("size-0-1");
        app.click("done");
        app.restart({"--lang", "en"});
        app.click("set-up");
        QVERIFY(playersAt(setUpOf(app))[Seat{0}].textPreferences == (TextPreferences{std::nullopt, true}));
        QVERIFY(playersAt(setUpOf(app))[Seat{1}].textPreferences ==
                (TextPreferences{Language::Persian, false}));
        QCOMPARE(app.people().listed().size(), 2);
    }

    void somebodyWhoTypesNoNameGoesByTheirPicture() {
        const AppFixture app({"--lang", "fa"});
        app.click("set-up");
        addPerson(app, "chair-1", "   ");
        QCOMPARE(app.find<Pressable>("chair-1")->label(), isolated("شیر"));
    }

    void theChairsStayWithinTheGameAndNobodyIsDropped() {
        const AppFixture app({"--lang", "fa"});
        app.click("set-up");
        app.click("unexploded-cow");
        for (int clicks = 0; clicks < 5; ++clicks) {
            app.click("plus");
        }
        QCOMPARE(setUpOf(app).seatCount(), 6);
        addPerson(app, "chair-5", "Dara");
        app.click("bandida");
        QCOMPARE(setUpOf(app).seatCount(), 4);
        QCOMPARE(playersAt(setUpOf(app)).people().size(), 2);
    }

    void houseRulesAreOneStepFurther() {
        AppFixture app({"--lang", "en"});
        app.click("set-up");
        app.click("terms");
        QVERIFY(app.find<Pressable>("family")->isChecked());
        app.click("house");
        app.click("lassos-2");
        app.click("done");
        app.restart({"--lang", "en"});
        app.click("set-up");
        app.click("terms");
        QVERIFY(app.find<Pressable>("house")->isChecked());
        QVERIFY(setUpOf(app).options() == (Options{3, true}));

        app.click("house");
        app.click("lassos-3");
        app.click("lastCall-1");
        app.click("done");
        app.click("terms");
        QVERIFY(app.find<Pressable>("booklet")->isChecked());
        const Wording& wording = uiOf(setUpOf(app).game()).wording;
        QVERIFY(wording.caution(setUpOf(app).options()).contains("0–0"));
        app.click("family");
        app.click("done");
        QCOMPARE(wording.caution(setUpOf(app).options()), "");
    }

    void anEldersPortraitTurnsPolitenessOnUntilSomebodyChooses() {
        AppFixture app({"--lang", "fa"});
        for (const char* button :
             {"set-up", "chair-1", "a-person", "new-person", "person-grandmother", "sit", "chair-2",
              "a-person", "new-person", "own-polite-0", "person-grandfather", "sit"}) {
            app.click(button);
        }
        app.restart();
        const Players players = playersAt(app.settings().setUp());
        QVERIFY(players[Seat{1}].textPreferences.isPolite);
        QVERIFY(!players[Seat{2}].textPreferences.isPolite);
    }

    void shufflingMovesPeopleAndLevelsAndLosesNone() {
        const AppFixture app({"--lang", "en"});
        for (const char* button : {"set-up", "chair-1", "bot-hard", "done"}) {
            app.click(button);
        }
        const auto levels = [&] {
            const Players players = playersAt(setUpOf(app));
            return std::array{players[Seat{0}].bot, players[Seat{1}].bot, players[Seat{2}].bot};
        };
        const auto before = levels();
        app.click("shuffle");
        QVERIFY(levels() != before);
        QVERIFY(std::ranges::is_permutation(levels(), before));
    }

    void continueNamesItsGame() {
        const AppFixture app({"--lang", "en", "--pace", "instant"});
        app.deal(*findGame("bandida"), personAndBots(2), 2);
        app.click("choice-0");
        app.click("home");
        QCOMPARE(app.find<ContinueButton>()->description(), "Bandida, " + isolated("Sara") + "'s turn");
    }

    void anEmptyNameBoxStartsOnTheReadingSide() {
        const AppFixture app({"--lang", "fa"});
        for (const char* button : {"set-up", "chair-1", "a-person", "new-person"}) {
            app.click(button);
        }
        const auto* name = app.find<QLineEdit>();
        QCOMPARE_GT(name->inputMethodQuery(Qt::ImCursorRectangle).toRect().x(), name->width() / 2);
    }

    void theKeyboardStaysInsideADialog() {
        const AppFixture app({"--lang", "en"});
        app.click("set-up");
        app.click("terms");
        app.click("house");
        app.click("settings");
        app.press(Qt::Key_Escape);
        for (int tabs = 0; tabs < 12; ++tabs) {
            app.press(Qt::Key_Tab);
            QVERIFY(app.find<Dialog>()->isAncestorOf(app.window().focusWidget()));
        }
    }
};

GAVESTAN_SUITE(home, HomeTest)

} // namespace gavestan::test

#include "home_test.moc"
