#include "core/game/registry.h"
#include "tests/support/app_fixture.h"
#include "tests/support/full_disk.h"
#include "tests/support/test_main.h"
#include "ui/present/file_wording.h"

#include <QJsonDocument>
#include <QScreen>
#include <QSettings>
#include <QSignalSpy>
#include <QStringEncoder>
#include <QTest>

namespace gavestan::test {

class SettingsTest : public Suite {
    Q_OBJECT

    static QByteArray versionOne() { return contentsOf(sourcePath("tests/fixtures/settings-version-1.ini")); }

    static QString told(Settings& settings) {
        const QList<FileTrouble> troubles = settings.takeTroubles();
        return troubles.isEmpty() ? QString() : describeSettingsTroubles(troubles);
    }

    static QStringList namesIn(Settings& settings) {
        QStringList names;
        for (const Person& person : settings.people().listed()) {
            if (!person.isGuest()) {
                names.append(person.name);
            }
        }
        return names;
    }

    static QStringList namesIn(const QTemporaryDir& folder) {
        Settings settings(folder.path());
        return namesIn(settings);
    }

private slots:
    void init() override {
        Suite::init();
        installLanguage(Language::English);
    }

    void theFirstStartFollowsTheSystem() {
        QVERIFY(languageFor({"fa-IR", "en-US"}) == Language::Persian);
        QVERIFY(languageFor({"de-DE", "fa-AF"}) == Language::Persian);
        QVERIFY(languageFor({"en-GB", "fa"}) == Language::English);
        QVERIFY(languageFor({"ar-EG"}) == Language::English);
    }

    void theInstallersLanguageComesBeforeTheSystems() {
        const QTemporaryDir programFolder;
        QVERIFY(firstLanguage(programFolder.path()) == languageFor(QLocale::system().uiLanguages()));
        QVERIFY(writeFile(programFolder.filePath("installer.ini"), "[General]\r\nlanguage=fa\r\n"));
        QVERIFY(firstLanguage(programFolder.path()) == Language::Persian);
    }

    // Every later release must pass this with the fixture unchanged.
    void versionOneOpensWhole() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("settings.ini"), versionOne()));
        QVERIFY(Settings(folder.path()).save());
        QCOMPARE(contentsOf(folder.filePath("settings.ini")), versionOne());
        QVERIFY(QFile::remove(folder.filePath("settings.ini")));
        Settings settings(folder.path());
        QCOMPARE(told(settings), "");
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
        QVERIFY(playersAt(setUp).people() == (Seats{Seat{0}, Seat{2}}));
        QVERIFY(playersAt(setUp)[Seat{0}] == Player::of({"5d0c9a7e41b84f0c8f3a6b2e9d17c450",
                                                         "مامان‌بزرگ",
                                                         Portrait::Grandmother,
                                                         {.isPolite = true}}));
        QVERIFY(playersAt(setUp)[Seat{1}].bot == Level::Medium);
    }

    void flagsHoldForOneRunOnly() {
        AppFixture app({"--lang", "en"});
        app.click("language");
        app.restart({"--lang", "en", "--pace", "instant"});
        app.click("settings");
        app.click("reduced-0");
        app.restart();
        QVERIFY(currentLanguage() == Language::Persian);
        QVERIFY(app.settings().preferences().pace == Pace::Normal);
        QVERIFY(app.settings().preferences().reducedMotion);
    }

    void anEditedIniLoadsOrIsToldOf_data() {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QString>("complaint");
        const QString grandmother = "مامان‌بزرگ";
        QTest::newRow("values") << QStringList{"Sara", grandmother} << "volume";
        QTest::newRow("bom") << QStringList{"Sara", grandmother} << "";
        QTest::newRow("utf16") << QStringList{"Sara", grandmother} << "";
        QTest::newRow("crlf") << QStringList{"Sara", grandmother} << "";
        QTest::newRow("quote") << QStringList{"Ali 5\" tall", "Sara"} << "";
        QTest::newRow("comma") << QStringList{"Sara, Jr", grandmother} << "";
        QTest::newRow("cp1256") << QStringList{"Sara"} << "not UTF-8";
    }

    void anEditedIniLoadsOrIsToldOf() {
        QFETCH(const QString, complaint);
        const QByteArray edited = contentsOf(
            sourcePath(QStringLiteral("tests/fixtures/edited-settings/%1.ini").arg(QTest::currentDataTag())));
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("settings.ini"), edited));
        for (const QString& expected : {complaint, QString()}) { // it is told only once
            Settings settings(folder.path());
            const QString message = told(settings);
            QVERIFY2(expected.isEmpty() ? message.isEmpty() : message.contains(expected),
                     qPrintable(message));
            QTEST(namesIn(settings), "names");
            QVERIFY(settings.preferences() == Preferences());
            QVERIFY(settings.setUp().matchOptions() == (MatchOptions{2, false}));
            QVERIFY(settings.save());
        }
        QCOMPARE(contentsOf(folder.filePath("settings.ini")), edited);
    }

    void everyNameThatVersionOneCouldWriteComesThrough() {
        QStringList names{"@home", "@@",  "a\\b", "a\\\\",         "\"Sara\"",   "a, b", "a;b", "a=b",
                          "#1",    "[x]", "%20",  "@ByteArray(x)", "@Invalid()", "🐄",   "7"};
        const QTemporaryDir folder;
        {
            QSettings file(folder.filePath("settings.ini"), QSettings::IniFormat);
            for (const QString& name : std::as_const(names)) {
                file.setValue("people/" + name.toUtf8().toHex() + "/name", name);
            }
            file.setValue("window", "AQID==");
        }
        names.sort();
        QCOMPARE(namesIn(folder), names);
        QCOMPARE(Settings(folder.path()).windowGeometry(), "\x01\x02\x03");
    }

    void theIniIsTakenInOnlyOnce() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("settings.ini"), "[people]\na\\name=Sara\n"));
        QVERIFY(Settings(folder.path()).save());
        QVERIFY(writeFile(folder.filePath("settings.ini"), "volume=20\n[people]\nb\\name=Dara\n"));
        QCOMPARE(namesIn(folder), QStringList{"Sara"});
        QVERIFY(Settings(folder.path()).preferences().volume == Preferences().volume);
    }

    void anIniThatCannotBeReadYetIsTakenInLater() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("settings.ini"));
        QVERIFY(Settings(folder.path()).save());
        QVERIFY(QDir(folder.path()).rmdir("settings.ini"));
        QVERIFY(writeFile(folder.filePath("settings.ini"), "[people]\na\\name=Sara\n"));
        QCOMPARE(namesIn(folder), QStringList{"Sara"});
    }

    void aLineThatIsNoSettingIsNamedAndTheRestLoads() {
        const QTemporaryDir folder;
        QVERIFY(
            writeFile(folder.filePath("settings.ini"), versionOne().replace("pace=relaxed", "pace relaxed")));
        Settings settings(folder.path());
        QVERIFY(told(settings).contains("Line 5"));
        QCOMPARE(settings.preferences().volume, 40);
        QCOMPARE(settings.people().listed().size(), 2);
    }

    void editedJsonMeansWhatItSaysAndKeepsWhatIsUnknown() {
        const QTemporaryDir folder;
        const QString typed =
            R"({"openHands": "off", "muted": "Yes", "volume": "40", "pace": "warp", "later": [1]})";
        QVERIFY(writeFile(folder.filePath("settings.json"),
                          QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(typed)));
        Settings settings(folder.path());
        QVERIFY(told(settings).contains("warp"));
        QVERIFY(!settings.preferences().openHands);
        QVERIFY(settings.preferences().muted);
        QCOMPARE(settings.preferences().volume, 40);
        settings.set(&Preferences::volume, 20);
        const QJsonDocument written = QJsonDocument::fromJson(contentsOf(folder.filePath("settings.json")));
        QCOMPARE(written["pace"], "warp");
        QCOMPARE(written["later"][0], 1);
    }

    void damagedPeopleAreSetAsideAndNeverWrittenOver() {
        const QTemporaryDir folder;
        const QByteArray damaged = R"({"people": {"s": {"name": "Sara",}}})";
        QVERIFY(writeFile(folder.filePath("people.json"), damaged));
        Settings settings(folder.path());
        QVERIFY(told(settings).contains("people.json.damaged"));
        remember(settings.people(), "Dara", Portrait::Boy);
        QCOMPARE(contentsOf(folder.filePath("people.json.damaged")), damaged);
    }

    void aLaterReleasesFileIsReadAndLeftAlone() {
        const QTemporaryDir folder;
        const QByteArray later = R"({"version": 9, "people": {"s": {"name": "Sara"}}})";
        QVERIFY(writeFile(folder.filePath("people.json"), later));
        Settings settings(folder.path());
        const QSignalSpy failures(&settings, &Settings::saveFailed);
        remember(settings.people(), "Dara", Portrait::Boy);
        QCOMPARE(failures.size(), 1);
        QCOMPARE(namesIn(settings), (QStringList{"Sara", "Dara"}));
        QCOMPARE(contentsOf(folder.filePath("people.json")), later);
    }

    void aFullDiskLeavesTheFilesWholeAndIsMadeUpForLater() {
        NEEDS_A_FULL_DISK
        const QTemporaryDir folder;
        Settings settings(folder.path());
        const QSignalSpy failures(&settings, &Settings::saveFailed);
        remember(settings.people(), "Sara", Portrait::Girl);
        {
            [[maybe_unused]] const FullDisk full;
            remember(settings.people(), "Dara", Portrait::Boy);
        }
        QCOMPARE(failures.size(), 1);
        QVERIFY(settings.hasUnsavedPeople());
        QCOMPARE(namesIn(folder), QStringList{"Sara"});
        QVERIFY(settings.save());
        QCOMPARE(namesIn(folder), (QStringList{"Dara", "Sara"}));
    }

    void twoCopiesKeepEachOthersChanges() {
        const QTemporaryDir folder;
        Settings one(folder.path());
        Person sara = remember(one.people(), "Sara", Portrait::Girl);
        Settings other(folder.path());
        one.people().store({sara.id, "Sahar", Portrait::Cat});
        one.set(&Preferences::volume, 20);
        sara.textPreferences.isLarge = true;
        other.people().edit(sara.id, [&](Person& person) { person.textPreferences = sara.textPreferences; });
        remember(other.people(), "Dara", Portrait::Boy);
        other.set(&Preferences::pace, Pace::Fast);

        const Person merged{sara.id, "Sahar", Portrait::Cat, sara.textPreferences};
        Settings later(folder.path());
        QVERIFY(later.people().withId(sara.id) == merged);
        QCOMPARE(later.preferences().volume, 20);
        QVERIFY(later.preferences().pace == Pace::Fast);
        one.reloadPeople();
        QCOMPARE(namesIn(one), (QStringList{"Dara", "Sahar"}));
    }

    void anotherComputersLockHoldsNothingUp() {
        const QTemporaryDir folder;
        for (const char* lock : {"people.json.lock", "settings.ini.lock"}) {
            QVERIFY(writeFile(folder.filePath(lock), "1\ngavestan\nkitchen-laptop\n0123\n4567\n"));
        }
        remember(Settings(folder.path()).people(), "Sara", Portrait::Girl);
        QCOMPARE(namesIn(folder), QStringList{"Sara"});
    }

    void aDeletedFolderGetsEverybodyBack() {
        const QTemporaryDir folder;
        Settings one(folder.path());
        remember(one.people(), "Sara", Portrait::Girl);
        QVERIFY(QDir(folder.path()).removeRecursively());
        remember(Settings(folder.path()).people(), "Dara", Portrait::Boy);
        one.reloadPeople();
        QVERIFY(one.save());
        QCOMPARE(namesIn(folder), (QStringList{"Dara", "Sara"}));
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
        settings.set(&Preferences::volume, 20);
        QVERIFY(settings.hasUnsavedSettings());
        QCOMPARE(settings.preferences().volume, 20);
    }

    void aRememberedWindowNeverReopensOffScreen() {
        AppFixture app({});
        app.window().move(9000, 7000);
        QVERIFY(app.window().close());
        app.restart();
        const QRect screen = app.window().screen()->availableGeometry();
        const QRect window = app.window().frameGeometry();
        constexpr int borders = 4; // which a window as wide as the screen has no room for
        QCOMPARE_GE((screen & window).width(), std::min(window.width(), screen.width()) - borders);
        QVERIFY(window.top() >= screen.top());
        QVERIFY(window.center().y() < screen.center().y() + 50);
    }
};

GAVESTAN_SUITE(settings, SettingsTest)

} // namespace gavestan::test

#include "settings_test.moc"
