#include "core/bandida/kind.h"
#include "core/game/registry.h"
#include "tests/support/app_fixture.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/support/whole_game.h"
#include "tests/ui/screen_reader.h"
#include "ui/kit/art.h"
#include "ui/screens/settings/help_dialog.h"

#include <QRegularExpression>
#include <QShortcut>
#include <QTest>

namespace gavestan::test {

/// Screens, dialogs and commands, as the window joins them.
class ShellTest : public Suite {
    Q_OBJECT

    static QStringList instant() { return {"--lang", "en", "--pace", "instant"}; }

    static void leaveAGameToContinue(AppFixture& app) {
        app.deal(staged(bandida::kind(), {2, true}, 2, "3").transcript(), personAndBots(2));
        app.click("choice-0");
        app.click("home");
    }

private slots:
    void aHomeDialogDoesNotOutliveAGame_data() {
        QTest::addColumn<QString>("opener");
        for (const char* opener : {"chair-1", "terms", "weather"}) {
            QTest::newRow(opener) << opener;
        }
    }

    void aHomeDialogDoesNotOutliveAGame() {
        QFETCH(const QString, opener);
        AppFixture app(instant());
        leaveAGameToContinue(app);
        app.click("set-up");
        app.click(opener);
        app.click("open");
        app.clickRow("unfinished", 0);
        app.click("go-on");
        app.click("home");
        app.click("set-up");
        QCOMPARE(app.find<Dialog>(), nullptr);
    }

    void aClickWhereTheUnseenCardsWillBeSkipsTheDeal() {
        for (const GameKind* kind : allGames()) {
            const AppFixture app({"--lang", "en"});
            app.deal(*kind, personAndBots(3), 1);
            app.click(app.pointAt(app.screen().view().tableLayout().tally.center()));
            QCOMPARE(app.find<Dialog>(), nullptr);
            app.playOut();
            app.click("tally");
            QVERIFY(app.find<Dialog>());
        }
    }

    void theResultsWaitUnderADialogAndUnderAReplay() {
        AppFixture app(instant());
        app.finishWonBy(bandida::kind(), personAndBots(2), Seat{0});
        app.click("settings");
        app.press(Qt::Key_Escape);
        app.click("more");
        app.click("replay");
        QVERIFY(!app.isOver());
        app.press(Qt::Key_Escape);
        QVERIFY(app.isOver());
    }

    void aMessageStaysOnTopUntilItIsRead() {
        const AppFixture app(instant());
        const DialogStack& dialogs = app.window().shell().dialogs;
        app.click("settings");
        app.flows().openFile("first.gavestan");
        app.flows().openFile("second.gavestan");
        app.deal(bandida::kind(), personAndBots(2), 1);
        app.window().shell().actions[Command::Rules]->trigger();
        for (const char* name : {"first", "second"}) {
            QVERIFY2(textOf(dialogs.top()->accessibleText().description).contains(name), name);
            app.press(Qt::Key_Escape);
        }
        QVERIFY(app.find("page-1"));
    }

    void theBarAndTheKeysPageComeFromTheActions() {
        const AppFixture app(instant());
        QVERIFY(app.window().findChildren<QShortcut*>().isEmpty());
        app.deal(bandida::kind(), personAndBots(2), 1);
        app.press(Qt::Key_F1);
        const QStringList keysPage = accessibleTexts(*app.find<HelpDialog>());
        for (const Action* action : app.window().shell().actions.all()) {
            const auto* button = app.find<TopBar>()->findChild<Button*>(action->objectName());
            const bool hasButton = action->description().place == Action::Place::Bar;
            QCOMPARE(button != nullptr, hasButton);
            if (button != nullptr) {
                QCOMPARE(button->isVisible(), action->isVisible());
                QCOMPARE(button->isEnabled(), action->isEnabled());
            }
            const QString row = "StaticText|" + action->keyName() + u'|' + action->purpose();
            QCOMPARE(keysPage.contains(row), !action->shortcut().isEmpty());
        }
    }

    void theBarHasFiveButtonsAndTheMenuHasTheRest() {
        const AppFixture app(instant());
        app.deal(bandida::kind(), personAndBots(2), 1);
        QCOMPARE(std::ranges::count_if(app.find<TopBar>()->findChildren<Button*>(), &QWidget::isVisible), 5);
        QCOMPARE(app.window().windowTitle(), "Bandida – Gavestan");
        app.click("menu");
        for (const char* item : {"rules", "restart", "sound", "help", "about", "quit"}) {
            QVERIFY2(app.find(item), item);
        }
        app.click("quit");
        QVERIFY(!app.window().isVisible());
    }

    void theSystemsKeyQuits() {
        const AppFixture app(instant());
        app.pressShortcut(app.window().shell().actions[Command::Quit]->shortcut()[0]);
        QVERIFY(!app.window().isVisible());
    }

    void restartDealsAfreshAndKeepsTheGameThatWasLeft() {
        const AppFixture app(instant());
        app.deal(staged(bandida::kind(), {2, true}, 2, "3").transcript(), personAndBots(2));
        app.click("choice-0");
        const QString left = app.session().gameId();
        app.click("restart");
        app.click("confirm-restart");
        QCOMPARE_NE(app.session().gameId(), left);
        QVERIFY(app.session().players() == personAndBots(2));
        QVERIFY(DataFolder(app.dataFolder()).has(DataFolder::Shelf::Autosave, left));
    }

    void anActionsTextFollowsTheLanguage() {
        const AppFixture app(instant());
        app.click("language");
        QCOMPARE(app.window().shell().actions[Command::Settings]->text(), "تنظیمات");
    }

    void aScreenReaderFindsEachPastGameOnce() {
        AppFixture app({});
        QVERIFY(copyFolder(sourcePath("tests/fixtures/data-version-1"), app.dataFolder()));
        app.restart();
        app.click("book");
        app.clickRow("people", 0);
        app.click("games");
        QCOMPARE(accessibleTexts(app.window()).filter("played by").size(), 5);
    }

    void aMissingPictureIsAWarning() {
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("no-such-art"));
        artPixmap("no-such-art", {8, 8});
    }

    void theGamesUseEverySoundAndNoOther() {
        QSet<QString> used{"your-turn.wav"};
        const auto note = [&](const Step& step) {
            if (step.sound()) {
                used.insert(toQString(step.sound()->name) + ".wav");
            }
        };
        Random random{1};
        for (const GameUi& game : allGameUis()) {
            for (std::uint32_t deal = 0; deal < 10; ++deal) {
                const Players players = personAndBots(4);
                Record record{{&game.kind, game.kind.preset(Preset::Family, 4), 4, DealNumber{deal}}, {}};
                record.transcript.week = deal % 2 == 0 ? Week() : shuffledWeek(DealNumber{deal});
                const Narration whole(game, players,
                                      playedOut(record, random).played.view(Viewpoint::spectator()));
                std::ranges::for_each(whole.from(0), note);
            }
        }
        const QStringList files = QDir(":/sounds").entryList();
        QCOMPARE(used, QSet(files.begin(), files.end()));
    }
};

GAVESTAN_SUITE(shell, ShellTest)

} // namespace gavestan::test

#include "shell_test.moc"
