#include "app/mac_desktop.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/app_fixture.h"
#include "tests/support/test_main.h"

#include <QFileOpenEvent>
#include <QStyleHints>
#include <QTest>

namespace gavestan::test {

class MacDesktopTest : public Suite {
    Q_OBJECT

private slots:
    void aFileFromTheFinderOpens() {
        const AppFixture app({"--lang", "en", "--pace", "instant"});
        const MacDesktop desktop(app.window().shell());
        const QString path = app.dataFolder() + "/بازی.gavestan";
        QVERIFY(QFile::copy(
            sourcePath("tests/fixtures/data-version-1/games/20261218-193000-51a7dfcd.gavestan"), path));
        QFileOpenEvent event(path);
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        QVERIFY(app.find<ReplayScreen>());
    }

    void everyCommandsFirstKeyIsOnALaptop() {
        const AppFixture app({"--lang", "en", "--pace", "instant"});
        const Actions& actions = app.window().shell().actions;
        const MacDesktop desktop(app.window().shell());
        QList<QKeySequence> taken;
        for (const Action* action : actions.all()) {
            if (action->menuRole() == QAction::QuitRole) { // each system has its own key for it
                continue;
            }
            QVERIFY2(action->shortcut()[0].key() <= Qt::Key_Z, qPrintable(action->objectName()));
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!taken.contains(key) && key != Qt::Key_F11, qPrintable(key.toString()));
                taken.append(key);
            }
        }
        QCOMPARE(actions[Command::Redo]->shortcut(), Qt::SHIFT | Qt::CTRL | Qt::Key_Z);
        app.pressShortcut(Qt::CTRL | Qt::Key_2);
        QVERIFY(currentLanguage() == Language::Persian);
        app.pressShortcut(Qt::META | Qt::CTRL | Qt::Key_F);
        QVERIFY(app.window().isFullScreen());
    }

    void theKeyOfACommandThatIsNotThereChoosesNoCard() {
        const AppFixture app({"--lang", "en", "--pace", "instant"});
        const MacDesktop desktop(app.window().shell());
        app.deal(unexploded_cow::kind(), personAndBots(2), 2);
        app.window().shell().actions[Command::Log]->setEnabled(false);
        app.pressShortcut(Qt::CTRL | Qt::Key_4);
        QVERIFY(app.table().cards().chosen().empty());
        app.pressShortcut(Qt::Key_4);
        QCOMPARE(app.table().cards().chosen().size(), 1);
    }

    void tabReachesEveryButton() {
        QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusTextControls);
        const AppFixture app({"--lang", "en"});
        const MacDesktop desktop(app.window().shell());
        QSet<QWidget*> reached;
        for (int tabs = 0; tabs < 50; ++tabs) {
            app.press(Qt::Key_Tab);
            reached.insert(app.window().focusWidget());
        }
        QVERIFY(reached.contains(app.find("set-up")) && reached.contains(app.find("menu")));
    }

    void eachMenuRoleDoesItsJob() {
        const AppFixture app({"--lang", "en"});
        const MacDesktop desktop(app.window().shell());
        const auto choose = [&](QAction::MenuRole role) {
            for (QAction* action : desktop.menuBar().findChild<QMenu*>()->actions()) {
                if (action->menuRole() == role) {
                    action->trigger();
                }
            }
            app.catchUp();
        };
        choose(QAction::AboutRole);
        QVERIFY(app.find<Dialog>()->accessibleText().description().contains("LGPL"));
        choose(QAction::PreferencesRole);
        QCOMPARE(app.find<Dialog>()->accessibleText().name(), "Settings");
        choose(QAction::QuitRole);
        QVERIFY(!app.window().isVisible());
    }
};

GAVESTAN_SUITE(mac_desktop, MacDesktopTest)

} // namespace gavestan::test

#include "mac_desktop_test.moc"
