#include "app/mac_desktop.h"
#include "tests/support/app_fixture.h"
#include "tests/support/test_main.h"

#include <QFileOpenEvent>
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
