#include "core/games.h"
#include "tests/support/sitting.h"
#include "tests/support/test_main.h"

#include <QScreen>
#include <QTest>

namespace gavestan::test {

class SettingsTest : public QObject {
    Q_OBJECT

    static QByteArray versionOne() { return contentsOf(sourcePath("tests/fixtures/settings-version-1.ini")); }

private slots:
    void theFirstStartFollowsTheSystem() {
        QVERIFY(languageFor({"fa-IR", "en-US"}) == Language::Persian);
        QVERIFY(languageFor({"de-DE", "fa-AF"}) == Language::Persian);
        QVERIFY(languageFor({"en-GB", "fa"}) == Language::English);
        QVERIFY(languageFor({"ar-EG"}) == Language::English);
    }

    // Every later release must pass this with the fixture unchanged.
    void versionOneOpensWhole() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("settings.ini"), versionOne()));
        const Settings settings(folder.path());
        QVERIFY(!settings.trouble());
        const Preferences stored{.language = Language::Persian,
                                 .pace = Pace::Relaxed,
                                 .reducedMotion = true,
                                 .memoryAids = false,
                                 .waitAtShowdown = false,
                                 .volume = 40,
                                 .muted = true};
        QVERIFY(settings.preferences() == stored);
        const SetUp setUp = settings.setUp();
        QVERIFY(setUp.game().facts().id == "unexploded-cow");
        QVERIFY(setUp.options() == (Options{true, 5}));
        QVERIFY(setUp.rulesOf(*findGame("bandida")) == RulesChoice(Preset::Booklet));
        QVERIFY(setUp.cast().people() == (Seats{Seat{0}, Seat{2}}));
        QVERIFY(setUp.cast()[Seat{0}] == (Player{.name = "مامان‌بزرگ",
                                                 .portrait = Portrait::Grandmother,
                                                 .person = "5d0c9a7e41b84f0c8f3a6b2e9d17c450"}));
        QVERIFY(setUp.cast()[Seat{1}].bot == Level::Medium);
    }

    void flagsHoldForOneRunOnly() {
        Sitting sitting({"--lang", "en"});
        sitting.click("language");
        sitting.restart({"--lang", "en", "--pace", "instant"});
        sitting.click("settings");
        sitting.click("reduced-0");
        sitting.restart();
        QVERIFY(currentLanguage() == Language::Persian);
        QVERIFY(sitting.settings().preferences().pace == Pace::Normal);
        QVERIFY(sitting.settings().preferences().reducedMotion);
    }

    void aDamagedFileIsKeptAndTheRestLoads() {
        const QTemporaryDir folder;
        const QByteArray damaged = versionOne().replace("pace=relaxed", "pace relaxed");
        QVERIFY(writeFile(folder.filePath("settings.ini"), damaged));
        {
            Settings settings(folder.path());
            QVERIFY(settings.trouble()().contains("settings.ini.damaged"));
            QCOMPARE(settings.preferences().volume, 40);
            QCOMPARE(settings.people().rowCount(), 2);
            settings.set(&Preferences::volume, 20);
        }
        QCOMPARE(contentsOf(folder.filePath("settings.ini.damaged")), damaged);
        const Settings mended(folder.path());
        QVERIFY(!mended.trouble());
        QCOMPARE(mended.preferences().volume, 20);
    }

    void nonsenseValuesFallBack() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(
            folder.filePath("settings.ini"),
            "volume=900\npace=warp\n[table]\ngame=hokm\nchairs=a,b,c,d,e,f,g,h\n[rules]\nbandida={\\\"lassos\\\":9}\n"));
        const Settings settings(folder.path());
        QCOMPARE(settings.preferences().volume, 100);
        QVERIFY(settings.preferences().pace == Pace::Normal);
        QVERIFY(settings.setUp().options() == (Options{1, true}));
    }

    void aFolderThatCannotBeMadeIsReported() {
        Settings settings(sourcePath("LICENSE/data"));
        QVERIFY(!settings.isWritable());
        settings.set(&Preferences::volume, 20);
        QCOMPARE(settings.preferences().volume, 20);
    }

    void aRememberedWindowNeverReopensOffScreen() {
        Sitting sitting({});
        sitting.window().move(9000, 7000);
        QVERIFY(sitting.window().close());
        sitting.restart();
        const QRect screen = sitting.window().screen()->availableGeometry();
        const QRect window = sitting.window().frameGeometry();
        QCOMPARE((screen & window).width(), std::min(window.width(), screen.width()));
        QVERIFY(window.top() >= screen.top() && window.center().y() < screen.center().y() + 50);
    }
};

GAVESTAN_SUITE(settings, SettingsTest)

} // namespace gavestan::test

#include "settings_test.moc"
