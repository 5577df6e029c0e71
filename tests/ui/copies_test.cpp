#include "core/bandida/kind.h"
#include "core/records/record_reader.h"
#include "tests/support/file_steps.h"
#include "tests/support/phone_room.h"
#include "tests/support/test_main.h"

#include <QMenu>
#include <QMessageBox>
#include <QTest>
#include <QToolButton>

namespace gavestan::test {

/// What is saved or opened is what the player saw, under a name that the system knows.
class CopiesTest : public Suite {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void saveAsKeepsTheGameThatWasAskedForWhileThePhonesPlayAgain() {
        const AppFixture app(instantEnglish());
        PhoneRoom room(app);
        room.deal(bandida::kind(), familyAndBots(1, 2), {Seat{0}});
        room.playUntil([&] { return app.isOver(); });
        const Record finished = app.session().finishedGame().record;
        app.click("more");
        app.click("save-as");
        QCOMPARE(room.press(0), 204);
        QCOMPARE_NE(app.session().gameId(), finished.id);
        chooseFile(app, app.dataFolder() + "/kept");
        QVERIFY(readRecord(app.dataFolder() + "/kept.gavestan").record == finished);
    }

    void aNameWithDotsGetsItsEnding_data() {
        QTest::addColumn<QStringList>("buttons");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("saved");
        const QStringList game{"more", "save-as"};
        QTest::newRow("a game") << game << "game 20.4.2027" << "game 20.4.2027.gavestan";
        QTest::newRow("its own ending") << game << "game 20.4.GAVESTAN" << "game 20.4.GAVESTAN";
        QTest::newRow("a picture") << QStringList{"more", "save-picture"} << "Jr. won" << "Jr. won.png";
        QTest::newRow("cards") << QStringList{"print", "save-pdf"} << "Bandida 20.4.2027"
                               << "Bandida 20.4.2027.pdf";
    }

    void aNameWithDotsGetsItsEnding() {
        QFETCH(const QStringList, buttons);
        QFETCH(const QString, typed);
        QFETCH(const QString, saved);
        AppFixture app(instantEnglish());
        const QTemporaryDir folder;
        app.finishWonBy(bandida::kind(), personAndBots(2), Seat{0});
        for (const QString& button : buttons) {
            app.click(button);
        }
        chooseFile(app, folder.filePath(typed));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{saved});
    }

    void anAddedEndingReplacesNoFileUnasked() {
        AppFixture app(instantEnglish());
        const QString older = app.dataFolder() + "/game 20.4.gavestan";
        QVERIFY(writeFile(older, "older"));
        app.finishWonBy(bandida::kind(), personAndBots(2), Seat{0});
        for (const char* answer : {"cancel", "replace"}) {
            app.window().activateWindow();
            app.click("more");
            app.click("save-as");
            chooseFile(app, app.dataFolder() + "/game 20.4");
            QCOMPARE(contentsOf(older), "older");
            app.click(answer);
        }
        QCOMPARE(readRecord(older).record.id, app.session().gameId());
    }

    void whatQtsOwnWidgetsSayIsInOurPersian() {
        QCOMPARE(QDir(":/i18n").entryList({"qt*"}), QStringList());
        const AppFixture app({"--lang", "fa", "--game", "bandida"});
        app.click("save");
        const auto* dialog = app.find<QFileDialog>();
        QStringList words;
        const std::unique_ptr<QMenu> menu(dialog->findChild<QLineEdit*>()->createStandardContextMenu());
        for (const QAction* action : menu->actions()) {
            words.append(action->text().section(u'\t', 0, 0));
        }
        for (const QToolButton* button : dialog->findChildren<QToolButton*>()) {
            words.append(button->toolTip());
        }
        words.append(QMessageBox({}, {}, {}, QMessageBox::Yes).buttons().first()->text());
        words.removeAll(QString());
        QCOMPARE_GT(words.size(), 12);
        for (const QString& word : std::as_const(words)) {
            QVERIFY2(word.isRightToLeft(), qPrintable(word));
        }
    }

    void continueTakesTheGameThatItShowsThoughAnotherHasComeSince() {
        const AppFixture app(instantEnglish());
        app.deal(bandida::kind(), personAndBots(2), 5);
        makeAMove(app);
        Record later = readRecord(autosaveOf(app)).record;
        const QString shown = std::exchange(later.id, newGameId());
        app.click("home");
        ++later.order;
        DataFolder(app.dataFolder()).write(DataFolder::Shelf::Autosave, later);
        app.click("continue");
        QCOMPARE(app.session().gameId(), shown);
    }
};

GAVESTAN_SUITE(copies, CopiesTest)

} // namespace gavestan::test

#include "copies_test.moc"
