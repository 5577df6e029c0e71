#include "core/game/registry.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "ui/screens/replay/review_dialog.h"

#include <QTest>

namespace gavestan::test {

class MonkeyTest : public Suite {
    Q_OBJECT

    static QPoint anywhere(const AppFixture& app, Random& random) {
        return {1 + random.below(app.window().width() - 1), 1 + random.below(app.window().height() - 1)};
    }

    /// Where a click is likeliest to do something. Leaving and dealing again would bring an unseeded game,
    /// and a file dialog would take the keys.
    static QPoint somethingToPress(const AppFixture& app, Random& random) {
        static const QStringList spared{
            "home",  "again", "go-home",         "same-deal", "save-as",  "open-file",   "full-screen",
            "sound", "quit",  "confirm-restart", "save",      "save-pdf", "save-picture"};
        const QWidget* dialog = app.find<Dialog>();
        QList<Pressable*> buttons = (dialog != nullptr ? dialog : &app.window())->findChildren<Pressable*>();
        buttons.removeIf([&](const Pressable* button) {
            const bool isInTheBar = qobject_cast<TopBar*>(button->parent()) != nullptr;
            return !button->isVisible() || button->testAttribute(Qt::WA_TransparentForMouseEvents) ||
                   spared.contains(button->objectName()) || button->objectName().startsWith("volume") ||
                   (isInTheBar && !random.oneIn(8));
        });
        return buttons.isEmpty() ? app.window().rect().center() : app.centreOf(random.pick(buttons));
    }

    /// With every job done, nothing may still be waiting for one.
    static QString whatIsStuck(const AppFixture& app) {
        if (app.find<ReviewDialog>() != nullptr && app.find("chart") == nullptr) {
            return "the review";
        }
        if (app.screen().session() == nullptr || app.queueState() != AnimationQueue::State::Settled) {
            return {};
        }
        const bool waitsForAPerson =
            app.turn().isAsking() || app.turn().awaitedPerson() || app.controller().turn().askedOnAPhone();
        return app.session().toMove() && !waitsForAPerson ? "the game" : differenceFromView(app);
    }

    static void fidget(const AppFixture& app, Random& random) {
        const std::array keys{Qt::Key_Space, Qt::Key_Return, Qt::Key_Tab,
                              Qt::Key_Left,  Qt::Key_Up,     Qt::Key_A};
        const std::array sizes{QSize(683, 384), QSize(768, 1366), QSize(1366, 768), QSize(1000, 900),
                               QSize(1500, 600)};
        const int roll = random.below(100);
        if (roll < 40) {
            app.click(somethingToPress(app, random));
        } else if (app.find<Dialog>() != nullptr) {
            app.press(Qt::Key_Escape);
        } else if (roll < 65) {
            app.pass(random.below(400));
        } else if (roll < 75) {
            app.click(anywhere(app, random));
        } else if (roll < 83) {
            const QPoint from = somethingToPress(app, random);
            app.drag(from, anywhere(app, random));
        } else if (roll < 93) {
            app.press(random.pick(keys));
        } else if (roll < 96) {
            app.resize(random.pick(sizes));
        } else {
            app.click("language");
        }
    }

    /// A button of the bar, or of whatever is in front. Full screen would hide the window from the test.
    static QPoint anyButton(const AppFixture& app, Random& random) {
        const Shell& shell = app.window().shell();
        const QWidget* front =
            shell.dialogs.top() != nullptr ? shell.dialogs.top() : &shell.navigator.current().widget();
        QList<Pressable*> buttons =
            (random.oneIn(5) ? app.find<TopBar>() : front)->findChildren<Pressable*>();
        buttons.removeIf([](const Pressable* button) {
            return !button->isVisible() || button->testAttribute(Qt::WA_TransparentForMouseEvents) ||
                   button->objectName().startsWith("full-screen") ||
                   button->objectName().startsWith("volume") || button->objectName() == "sound" ||
                   button->objectName() == "quit";
        });
        return buttons.isEmpty() ? QPoint(1, 1) : app.centreOf(random.pick(buttons));
    }

    /// Goes anywhere in the program, whatever its jobs are doing.
    static void roam(AppFixture& app, Random& random, const QStringList& files) {
        const int roll = random.below(100);
        const auto* list = app.find<QListView>();
        if (auto* fileDialog = app.find<QFileDialog>()) {
            fileDialog->reject();
            app.window().activateWindow();
            app.catchUp();
        } else if (roll < 62) {
            app.click(anyButton(app, random));
        } else if (roll < 68 && list != nullptr && list->model()->rowCount() > 0) {
            app.clickRow(list->objectName(), 0);
        } else if (roll < 74) {
            app.press(random.pick(std::array{Qt::Key_Escape, Qt::Key_Return, Qt::Key_F5, Qt::Key_F6}));
        } else if (roll < 78) {
            app.flows().openFile(random.pick(files));
            app.catchUp();
        } else if (roll < 86) {
            app.holdJobs();
        } else if (roll < 96) {
            app.releaseJobs();                      // and the results meet the next input
        } else if (app.find<Dialog>() == nullptr) { // below the bar, so that the sound stays off
            app.click(anywhere(app, random) / 2 +
                      QPoint(app.window().width() / 4, app.window().height() / 2 - 1));
        }
    }

private slots:
    void roamingWhileJobsAreInFlightNeverHangsOrSpoilsTheTable_data() {
        QTest::addColumn<int>("walk");
        for (int walk = 0; walk < 3; ++walk) {
            QTest::addRow("%d", walk) << walk;
        }
    }

    void roamingWhileJobsAreInFlightNeverHangsOrSpoilsTheTable() {
        QFETCH(const int, walk);
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        const auto seed = static_cast<std::uint32_t>(qEnvironmentVariableIntValue("MONKEY_SEED") * 3 + walk);
        seedNewGames(seed);
        Random random{seed};
        AppFixture app({"--lang", "en", "--pace", "instant"});
        QStringList files{"no-such-file"};
        for (const QFileInfo& file : QDir(sourcePath("tests/cases")).entryInfoList({"*.gavestan"})) {
            files.append(file.filePath());
            // Before its last move too, so that the results and all that follows them come up often.
            Record record = readRecord(file.filePath()).record;
            record.rewind(std::max<std::size_t>(record.transcript.moves.size(), 1) - 1);
            record.seats.last().bot = "easy";
            writeRecord(load(record).record, files.emplaceBack(app.dataFolder() + u'/' + file.fileName()));
        }
        QSet<QString> visited;
        for (int step = 0; step < 600; ++step) {
            roam(app, random, files);
            visited.insert(app.window().shell().navigator.current().widget().metaObject()->className());
            if (step % 20 == 0) {
                app.releaseJobs();
                app.catchUp();
                QCOMPARE(whatIsStuck(app), "");
            }
        }
        QCOMPARE_GE(visited.size(), 3);
    }

    void theTableStillEqualsTheView_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("seats");
        QTest::addColumn<bool>("shared");
        QTest::newRow("unexploded-cow 3, shared") << "unexploded-cow" << 3 << true;
        QTest::newRow("bandida 2") << "bandida" << 2 << false;
        QTest::newRow("bandida 4") << "bandida" << 4 << false;
        QTest::newRow("unexploded-cow 2") << "unexploded-cow" << 2 << false;
        QTest::newRow("unexploded-cow 5") << "unexploded-cow" << 5 << false;
    }

    void theTableStillEqualsTheView() {
        QFETCH(const QString, game);
        QFETCH(const int, seats);
        QFETCH(const bool, shared);
        Players players = personAndBots(seats);
        if (shared) {
            players.replace(Seat{1}, person("Dara", Portrait::Boy, {Language::English, true}));
        }
        const AppFixture app({"--lang", "fa"});
        const TableWatch watch(app);
        Random random{static_cast<std::uint64_t>(seats),
                      static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED"))};
        for (int fidgets = 0; fidgets < 700; ++fidgets) {
            if (app.screen().session() == nullptr || app.isOver()) {
                app.deal(*findGame(game.toStdString()), players, random.below(1000));
            }
            fidget(app, random);
            if (app.screen().session() != nullptr && app.queueState() == AnimationQueue::State::Settled) {
                QCOMPARE(differenceFromView(app), "");
            }
        }
        QCOMPARE(watch.firstDifference(), "");
        QCOMPARE_GT(watch.checks(), 25);
    }
};

GAVESTAN_SUITE(monkey, MonkeyTest)

} // namespace gavestan::test

#include "monkey_test.moc"
