#include "app/mac_desktop.h"
#include "tests/support/sitting.h"
#include "tests/support/test_main.h"

#include <QFileOpenEvent>
#include <QTest>

namespace gavestan::test {

class MacDesktopTest : public QObject {
    Q_OBJECT

private slots:
    void aFileFromTheFinderOpens() {
        const Sitting sitting({"--lang", "en", "--pace", "instant"});
        const MacDesktop desktop(sitting.window());
        const QString path = sitting.dataFolder() + "/بازی.gavestan";
        QVERIFY(QFile::copy(
            sourcePath("tests/fixtures/data-version-1/games/20261218-193000-51a7dfcd.gavestan"), path));
        QFileOpenEvent event(path);
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        QVERIFY(sitting.find<ReplayScreen>());
    }

    void eachMenuRoleDoesItsJob() {
        const Sitting sitting({"--lang", "en"});
        const MacDesktop desktop(sitting.window());
        const auto choose = [&](QAction::MenuRole role) {
            for (QAction* action : desktop.menuBar().findChildren<QAction*>()) {
                if (action->menuRole() == role) {
                    action->trigger();
                }
            }
            sitting.catchUp();
        };
        choose(QAction::AboutRole);
        QVERIFY(sitting.find<Sheet>()->meaning().description().contains("LGPL"));
        choose(QAction::PreferencesRole);
        QCOMPARE(sitting.find<Sheet>()->meaning().name(), "Settings");
        choose(QAction::QuitRole);
        QVERIFY(!sitting.window().isVisible());
    }
};

GAVESTAN_SUITE(mac_desktop, MacDesktopTest)

} // namespace gavestan::test

#include "mac_desktop_test.moc"
