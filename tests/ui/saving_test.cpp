#include "core/bandida/kind.h"
#include "core/records/record_reader.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/file_steps.h"
#include "tests/support/staged.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "tests/support/whole_game.h"
#include "tests/ui/leaks.h"
#include "ui/present/game_wording.h"
#include "ui/unexploded_cow/pieces.h"

#include <QMimeData>
#include <QTest>

namespace gavestan::test {

class SavingTest : public Suite {
    Q_OBJECT

    static void finish(const AppFixture& app, Random& random) {
        for (app.playOut(); !app.isOver();) {
            app.act(random);
        }
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void everyMoveIsOnDiskAtOnce() {
        AppFixture app(instantEnglish());
        QVERIFY(!app.find("continue"));
        app.deal(bandida::kind(), personAndBots(3), 4);
        const DataFolder folder(app.dataFolder());
        for (Random random{4}; !app.isOver(); app.act(random)) {
            QCOMPARE(readRecord(folder.filesOn(DataFolder::Shelf::Autosave).value(0)).played.moveCount(),
                     app.session().moveCount());
        }
        QCOMPARE(folder.filesOn(DataFolder::Shelf::Finished).size(), 1);
        app.restart();
        QVERIFY(!app.find("continue"));
    }

    void continueBringsBackTheQueuedCards() {
        AppFixture app({"--lang", "en"});
        app.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "1 2 3 4").transcript(), personAndBots(2));
        app.playOut();
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
            app.press(key, QChar(static_cast<char16_t>(key)));
        }
        app.click("tick");
        app.click("choice-0");
        app.restart({"--lang", "en"});
        app.click("continue");
        QCOMPARE(app.session().moveCount(), 2U); // with nobody left to ask, the bot takes no time to think
        QCOMPARE(app.table().cards().chosen().size(), 2U);
        QVERIFY(app.controller().canCancelQueued());
        app.playOut();
        QVERIFY(app.table().isOnStage());
        QCOMPARE(figureOf(app.table().seats().statuses()[Seat{0}], unexploded_cow::Figure::Total), 6);
    }

    void aCrashComesBackBehindTheHandoverWithItsStandIn() {
        const QTemporaryDir crashed;
        TablePicture before;
        {
            const AppFixture app(instantEnglish());
            Player standIn = person("Nima", Portrait::Boy);
            standIn.bot = Level::Medium;
            app.deal(unexploded_cow::kind(),
                     Players({person("Sara", Portrait::Girl), person("Dara", Portrait::Lion), standIn}), 9);
            for (Random random{9}; app.session().moveCount() < 12 || !app.turn().awaitedPerson();) {
                app.act(random);
            }
            before = app.table().picture();
            app.click("show-cards");
            QVERIFY(copyFolder(app.dataFolder(), crashed.path()));
        }
        const AppFixture app(instantEnglish() + QStringList{"--data-dir", crashed.path()});
        app.click("continue");
        QVERIFY(app.table().picture() == before);
        QVERIFY(app.turn().awaitedPerson());
        QCOMPARE(leakIn(app, std::nullopt), "");
        const Player& nima = app.session().players()[Seat{2}];
        QVERIFY(nima.name == "Nima");
        QVERIFY(nima.portrait == Portrait::Boy);
        QVERIFY(nima.bot == Level::Medium);
    }

    void aNewGameLosesNoOldOne() {
        const AppFixture app(instantEnglish());
        app.deal(unexploded_cow::kind(), personAndBots(2), 1);
        makeAMove(app);
        app.click("home");
        app.deal(bandida::kind(), personAndBots(2), 1);
        makeAMove(app);
        app.click("home");
        for (const char* answer : {"discard", "go-on"}) {
            app.click("open");
            QCOMPARE(app.find<QListView>("unfinished")->model()->rowCount(), answer[0] == 'd' ? 2 : 1);
            app.clickRow("unfinished", 0);
            app.click(answer);
        }
        QCOMPARE(&app.session().kind(), &unexploded_cow::kind());
    }

    void saveAsOpenAndDropTakePersianPaths() {
        const AppFixture app(instantEnglish());
        app.deal(bandida::kind(), personAndBots(2), 2);
        makeAMove(app);
        const std::size_t saved = app.session().moveCount();
        const QString path = app.dataFolder() + "/بازیِ من ۱";
        app.press(Qt::Key_Escape);
        app.click("save-as");
        chooseFile(app, path);
        app.click("stay");
        app.click("choice-0");
        app.press(Qt::Key_Escape);
        app.click("open-file");
        chooseFile(app, path + ".gavestan");
        QCOMPARE(app.session().moveCount(), saved);

        app.click("choice-0");
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path + ".gavestan")});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(app.window().windowHandle(), &drop);
        app.catchUp();
        QCOMPARE(app.session().moveCount(), saved);
        QCOMPARE(DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Autosave).size(), 3);
    }

    void aBadFileLeavesTheGameAlone() {
        const AppFixture app({"--lang", "fa", "--pace", "instant"});
        app.deal(bandida::kind(), personAndBots(2), 2);
        const GameSession* playing = &app.session();
        const QString path = app.dataFolder() + "/bad.gavestan";
        QVERIFY(writeFile(
            path, contentsOf(sourcePath("tests/fixtures/version-1.gavestan")).replace("allow", "leave")));
        app.flows().openFile(path);
        QVERIFY2(dialogsMessage(app).contains("حرکت ۳"), qPrintable(dialogsMessage(app)));
        app.click("done");
        QVERIFY(&app.session() == playing);
        QVERIFY(app.turn().isAsking());
    }

    void eachDamagedFileIsToldOfAndTheRestLoads() {
        AppFixture app(instantEnglish());
        app.deal(bandida::kind(), personAndBots(2), 2);
        makeAMove(app);
        app.click("home");
        const QString damaged = app.dataFolder() + "/autosave/a.gavestan";
        QVERIFY(writeFile(damaged, "{\"format\": \"gave"));
        QVERIFY(writeFile(app.dataFolder() + "/settings.json", "volume 3"));
        app.restart(instantEnglish());
        // That reads every autosave, and must not sweep the messages away.
        app.window().shell().actions[Command::OpenGame]->trigger();
        QString told;
        while (app.find("done") != nullptr || app.find("cancel") != nullptr) {
            told += dialogsMessage(app);
            app.press(Qt::Key_Escape);
        }
        QVERIFY2(told.contains("a.gavestan.damaged"), qPrintable(told));
        QVERIFY2(told.contains("settings.json.damaged"), qPrintable(told));
        QCOMPARE(contentsOf(damaged + ".damaged"), "{\"format\": \"gave");
        app.click("continue");
        QVERIFY(app.turn().isAsking());
    }

    void playAndThenHomeLeavesNothingToContinue() {
        const AppFixture app(instantEnglish());
        app.click("set-up");
        app.click("play");
        app.click("home");
        QVERIFY(!app.find("continue"));
    }

    void aGameOnAnotherWindowsTableIsNotOffered() {
        const AppFixture app(instantEnglish());
        app.deal(bandida::kind(), personAndBots(2), 2);
        makeAMove(app);
        app.click("home");
        Autosave otherCopy((DataFolder(app.dataFolder())));
        otherCopy.take(load(readAutosaves(otherCopy.folder()).first().record));
        otherCopy.lock();
        app.click("continue");
        QVERIFY(!app.find("continue"));
        app.click("open");
        app.clickRow("unfinished", 0);
        QVERIFY(dialogsMessage(app).contains("another Gavestan window"));
    }

    void aGameFromALaterReleaseIsToldOfWhenGamesAreListed() {
        AppFixture app(instantEnglish());
        const QString path = app.dataFolder() + "/autosave/a.gavestan";
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        QVERIFY(writeFile(path, contentsOf(sourcePath("tests/fixtures/version-1.gavestan"))
                                    .replace(R"("lassos": 2)", R"("lassos": 4)")));
        app.restart(instantEnglish());
        QCOMPARE(dialogsMessage(app), "");
        app.click("open");
        QVERIFY2(dialogsMessage(app).contains("rules.lassos"), qPrintable(dialogsMessage(app)));
        QVERIFY(QFile::exists(path));
    }

    void throwingAGameAwayEndsTheRunOfWins() {
        AppFixture app(instantEnglish());
        remember(app.people(), "Sara", Portrait::Girl);
        const auto win = [&] { app.finishWonBy(bandida::kind(), personAndBots(2), Seat{0}); };
        win();
        win();
        app.deal(bandida::kind(), personAndBots(2), 900);
        makeAMove(app);
        app.click("home");
        app.click("open");
        app.clickRow("unfinished", 0);
        app.click("discard");
        win();
        QVERIFY(!app.find("stronger"));
        app.click("go-home");
        app.click("book");
        app.clickRow("people", 1);
        const Figures& sara = app.find<FiguresPage>()->figures();
        QCOMPARE((QList{sara.played, sara.wonWithHelp, sara.streak, sara.bestStreak}), (QList{3, 0, 1, 2}));
    }

    void aDealNumberIsShownAtTheEndAndGivesTheSameCards() {
        const AppFixture app(instantEnglish());
        app.click("open");
        app.click("type-deal");
        for (const char* wrong : {"", "12a", "-1", "1000000000", "1.5"}) {
            app.find<QLineEdit>()->setText(wrong);
            QVERIFY2(!app.find("play-deal")->isEnabled(), wrong);
        }
        app.find<QLineEdit>()->setText(" ۱٢3٬456");
        app.click("play-deal");
        Random random{1};
        finish(app, random);
        const Transcript first = app.session().finishedGame().record.transcript;
        app.click("more");
        QCOMPARE(app.find<Dialog>()->accessibleText().name(), "Deal 123456");
        QCOMPARE(app.find<Label>("terms")->accessibleText().name(), "Bandida, 3 chairs\nFamily rules");
        app.click("same-deal");
        finish(app, random);
        const Transcript second = app.session().finishedGame().record.transcript;
        app.click("more");
        QVERIFY(app.find<Label>("terms")->accessibleText().name().endsWith("Played with help"));
        QVERIFY(second.decks == first.decks);
        QVERIFY(second.first == first.first);
        QCOMPARE(DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Finished).size(), 2);
    }

    void aMatchSurvivesARestartBetweenAndDuringItsGames() {
        AppFixture app(instantEnglish());
        app.click("set-up");
        app.click("terms");
        app.click("match-1");
        app.click("done");
        app.restart(instantEnglish());
        app.click("set-up");
        app.click("play");
        Random random{2};
        int games = 0;
        for (Match match; !match.isOver(); ++games) {
            if (games > 0) {
                app.restart(instantEnglish());
                app.click("continue");
                QCOMPARE(app.find<Pressable>("again")->label(), "Next game");
                app.click("again");
                app.restart(instantEnglish());
                app.click("continue");
            }
            QVERIFY(app.session().match() == match);
            QCOMPARE(app.screen().view().seatViews().scene(Seat{1}).matchWins, match.wins[Seat{1}]);
            finish(app, random);
            match = match.after(app.controller().narration().view().standings);
        }
        QVERIFY(app.find<Dialog>()->accessibleText().name().contains("wins the match"));
        app.click("go-home");
        QVERIFY(!app.find("continue"));
        QCOMPARE(DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Finished).size(), games);
    }
};

GAVESTAN_SUITE(saving, SavingTest)

} // namespace gavestan::test

#include "saving_test.moc"
