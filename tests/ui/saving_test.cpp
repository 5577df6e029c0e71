#include "core/bandida/kind.h"
#include "core/store/record_reader.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/full_disk.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/support/whole_game.h"
#include "tests/ui/leaks.h"
#include "tests/ui/table_checks.h"
#include "ui/presenter/game_wording.h"

#include <QLineEdit>
#include <QMimeData>
#include <QTest>

namespace gavestan::test {

class SavingTest : public QObject {
    Q_OBJECT

    static QStringList instant() { return {"--lang", "en", "--pace", "instant"}; }

    static QString message(const Sitting& sitting) {
        const Sheet* sheet = sitting.find<Sheet>();
        return sheet != nullptr ? spoken(sheet->meaning().description) : QString();
    }

    static void finish(const Sitting& sitting, Random& random) {
        for (sitting.playOut(); !sitting.isOver();) {
            sitting.act(random);
        }
    }

    static void makeAMove(const Sitting& sitting) {
        const std::size_t before = sitting.director().host().moveCount();
        for (Random random{1}; sitting.director().host().moveCount() == before;) {
            sitting.act(random);
        }
    }

    static void chooseFile(const Sitting& sitting, const QString& path) {
        auto* dialog = sitting.find<QFileDialog>();
        QVERIFY(dialog != nullptr);
        dialog->findChild<QLineEdit*>()->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        sitting.catchUp();
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void everyMoveIsOnDiskAtOnce() {
        Sitting sitting(instant());
        QVERIFY(!sitting.find("continue"));
        sitting.deal(bandida::kind(), personAndBots(3), 4);
        const DataFolder folder(sitting.dataFolder());
        for (Random random{4}; !sitting.isOver(); sitting.act(random)) {
            QCOMPARE(readRecord(folder.filesOn(DataFolder::Shelf::Autosave).value(0)).played.moveCount(),
                     sitting.director().host().moveCount());
        }
        QCOMPARE(folder.filesOn(DataFolder::Shelf::Finished).size(), 1);
        sitting.restart();
        QVERIFY(!sitting.find("continue"));
    }

    void continueBringsBackTheQueuedCards() {
        Sitting sitting({"--lang", "en"});
        sitting.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "1 2 3 4").transcript(), personAndBots(2));
        sitting.playOut();
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
            sitting.press(key, QChar(static_cast<char16_t>(key)));
        }
        sitting.click("choice-1");
        sitting.restart({"--lang", "en"});
        sitting.click("continue");
        QCOMPARE(sitting.director().host().moveCount(), 1U);
        QCOMPARE(sitting.table().cards().chosen().size(), 2U);
        QVERIFY(sitting.director().canCancelQueued());
        sitting.playOut();
        QVERIFY(sitting.table().isShowdown());
        QCOMPARE(sitting.table().seats().statuses()[Seat{0}].total, 6);
    }

    void aCrashComesBackBehindTheHandoverWithItsStandIn() {
        const QTemporaryDir crashed;
        TablePicture before;
        {
            Sitting sitting(instant());
            sitting.deal(unexploded_cow::kind(),
                         Cast({{"Sara", Portrait::Girl},
                               {"Dara", Portrait::Lion},
                               {"Nima", Portrait::Boy, Level::Medium}}),
                         9);
            for (Random random{9};
                 sitting.director().host().moveCount() < 12 || !sitting.director().awaitedPerson();) {
                sitting.act(random);
            }
            before = sitting.table().picture();
            sitting.click("show-cards");
            QVERIFY(copyFolder(sitting.dataFolder(), crashed.path()));
        }
        const Sitting sitting(instant() + QStringList{"--data-dir", crashed.path()});
        sitting.click("continue");
        QVERIFY(sitting.table().picture() == before);
        QVERIFY(sitting.director().awaitedPerson());
        QCOMPARE(leakIn(sitting, std::nullopt), "");
        const Player& nima = sitting.director().host().cast()[Seat{2}];
        QVERIFY(nima.name == "Nima" && nima.portrait == Portrait::Boy && nima.bot == Level::Medium);
    }

    void aNewGameLosesNoOldOne() {
        Sitting sitting(instant());
        sitting.deal(unexploded_cow::kind(), personAndBots(2), 1);
        makeAMove(sitting);
        sitting.click("home");
        sitting.deal(bandida::kind(), personAndBots(2), 1);
        makeAMove(sitting);
        sitting.click("home");
        for (const char* answer : {"discard", "go-on"}) {
            sitting.click("open");
            QCOMPARE(sitting.find<QListView>("unfinished")->model()->rowCount(), answer[0] == 'd' ? 2 : 1);
            sitting.clickRow("unfinished", 0);
            sitting.click(answer);
        }
        QCOMPARE(&sitting.director().host().kind(), &unexploded_cow::kind());
    }

    void saveAsOpenAndDropTakePersianPaths() {
        Sitting sitting(instant());
        sitting.deal(bandida::kind(), personAndBots(2), 2);
        makeAMove(sitting);
        const std::size_t saved = sitting.director().host().moveCount();
        const QString path = sitting.dataFolder() + "/بازیِ من ۱";
        sitting.click("pause");
        sitting.click("save-as");
        chooseFile(sitting, path);
        sitting.click("stay");
        sitting.click("choice-0");
        sitting.click("pause");
        sitting.click("open-file");
        chooseFile(sitting, path + ".gavestan");
        QCOMPARE(sitting.director().host().moveCount(), saved);

        sitting.click("choice-0");
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path + ".gavestan")});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(sitting.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(sitting.window().windowHandle(), &drop);
        QCOMPARE(sitting.director().host().moveCount(), saved);
        QCOMPARE(DataFolder(sitting.dataFolder()).filesOn(DataFolder::Shelf::Autosave).size(), 3);
    }

    void aBadFileLeavesTheGameAlone() {
        Sitting sitting({"--lang", "fa", "--pace", "instant"});
        sitting.deal(bandida::kind(), personAndBots(2), 2);
        const GameHost* playing = &sitting.director().host();
        const QString path = sitting.dataFolder() + "/bad.gavestan";
        QVERIFY(writeFile(
            path, contentsOf(sourcePath("tests/fixtures/version-1.gavestan")).replace("allow", "leave")));
        sitting.window().openFile(path);
        QVERIFY2(message(sitting).contains("حرکت ۳"), qPrintable(message(sitting)));
        sitting.click("done");
        QVERIFY(&sitting.director().host() == playing && sitting.director().isAsking());
    }

    void eachDamagedFileIsToldOfAndTheRestLoads() {
        Sitting sitting(instant());
        sitting.deal(bandida::kind(), personAndBots(2), 2);
        makeAMove(sitting);
        sitting.click("home");
        const QString damaged = sitting.dataFolder() + "/autosave/a.gavestan";
        QVERIFY(writeFile(damaged, "{\"format\": \"gave"));
        QVERIFY(writeFile(sitting.dataFolder() + "/settings.json", "volume 3"));
        sitting.restart(instant());
        sitting.click("open"); // which reads every autosave, and must not sweep the messages away
        QString told;
        while (sitting.find("done") != nullptr || sitting.find("cancel") != nullptr) {
            told += message(sitting);
            sitting.press(Qt::Key_Escape);
        }
        QVERIFY2(told.contains("a.gavestan.damaged") && told.contains("settings.json.damaged"),
                 qPrintable(told));
        QCOMPARE(contentsOf(damaged + ".damaged"), "{\"format\": \"gave");
        sitting.click("continue");
        QVERIFY(sitting.director().isAsking());
    }

    void whereNothingCanBeSavedPlayGoesOnAfterOneWarning() {
        Sitting sitting(instant());
        QVERIFY(writeFile(sitting.dataFolder() + "/autosave", "in the folder's way"));
        sitting.deal(bandida::kind(), personAndBots(2), 2);
        QVERIFY(message(sitting).contains("cannot be saved"));
        sitting.click("done");
        sitting.click("choice-0");
        QVERIFY(sitting.find<Sheet>() == nullptr);
        QVERIFY(!sitting.window().close());
        sitting.click("stay");
        sitting.click("home");
        sitting.click("leave");
        QVERIFY(sitting.find("play") && sitting.window().close());
    }

    void quittingOnAFullDiskSaysWhatWouldBeLost() {
        NEEDS_A_FULL_DISK
        Sitting sitting(instant());
        QString warning;
        QString question;
        {
            [[maybe_unused]] const FullDisk full;
            sitting.settings().people().remember("Dara", Portrait::Boy);
            sitting.catchUp();
            warning = message(sitting);
            sitting.click("done");
            sitting.finishWonBy(bandida::kind(), personAndBots(2), Seat{0});
            sitting.click("go-home");
            sitting.window().close();
            question = message(sitting);
        }
        QVERIFY2(warning.contains("cannot be saved"), qPrintable(warning));
        QVERIFY2(question.contains("finished game"), qPrintable(question));
        QVERIFY2(question.contains("people"), qPrintable(question));
        sitting.click("stay");
        QVERIFY(sitting.window().close());
        sitting.restart();
        QVERIFY(sitting.settings().people().withName("Dara"));
        QCOMPARE(DataFolder(sitting.dataFolder()).filesOn(DataFolder::Shelf::Finished).size(), 1);
    }

    void aFolderThatIsDeletedMidGameComesBackWithItsPeople() {
#ifdef Q_OS_WIN
        QSKIP("Windows does not let the folder of a game in play be deleted.");
#endif
        Sitting sitting(instant());
        sitting.settings().people().remember("Dara", Portrait::Boy);
        sitting.deal(bandida::kind(), personAndBots(2), 2);
        QVERIFY(QDir(sitting.dataFolder()).removeRecursively());
        makeAMove(sitting);
        QVERIFY(Settings(sitting.dataFolder()).people().withName("Dara"));
        QVERIFY(findUnfinishedGames(DataFolder(sitting.dataFolder())).games.at(0).isInUse);
    }

    void playAndThenHomeLeavesNothingToContinue() {
        const Sitting sitting(instant());
        sitting.click("play");
        sitting.click("home");
        QVERIFY(!sitting.find("continue"));
    }

    void aGameOnAnotherWindowsTableIsNotOffered() {
        Sitting sitting(instant());
        sitting.deal(bandida::kind(), personAndBots(2), 2);
        makeAMove(sitting);
        sitting.click("home");
        Autosave otherCopy((DataFolder(sitting.dataFolder())));
        otherCopy.hold(load(readAutosaves(otherCopy.folder()).first().record));
        sitting.click("continue");
        QVERIFY(!sitting.find("continue"));
        sitting.click("open");
        sitting.clickRow("unfinished", 0);
        QVERIFY(message(sitting).contains("another Gavestan window"));
    }

    void aGameFromALaterReleaseIsToldOfWhenGamesAreListed() {
        Sitting sitting(instant());
        const QString path = sitting.dataFolder() + "/autosave/a.gavestan";
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        QVERIFY(writeFile(path, contentsOf(sourcePath("tests/fixtures/version-1.gavestan"))
                                    .replace(R"("lassos": 2)", R"("lassos": 4)")));
        sitting.restart(instant());
        QCOMPARE(message(sitting), "");
        sitting.click("open");
        QVERIFY2(message(sitting).contains("rules.lassos"), qPrintable(message(sitting)));
        QVERIFY(QFile::exists(path));
    }

    void throwingAGameAwayEndsTheRunOfWins() {
        Sitting sitting(instant());
        sitting.settings().people().remember("Sara", Portrait::Girl);
        const auto win = [&] { sitting.finishWonBy(bandida::kind(), personAndBots(2), Seat{0}); };
        win();
        win();
        sitting.deal(bandida::kind(), personAndBots(2), 900);
        makeAMove(sitting);
        sitting.click("home");
        sitting.click("open");
        sitting.clickRow("unfinished", 0);
        sitting.click("discard");
        win();
        QVERIFY(!sitting.find("stronger"));
        sitting.click("go-home");
        sitting.click("book");
        sitting.clickRow("people", 1);
        const Figures& sara = sitting.find<FiguresPage>()->figures();
        QCOMPARE((QList{sara.played, sara.wonWithHelp, sara.streak, sara.bestStreak}), (QList{3, 0, 1, 2}));
    }

    void aDealNumberIsShownAtTheEndAndGivesTheSameCards() {
        const Sitting sitting(instant());
        sitting.click("open");
        sitting.click("type-deal");
        for (const char* wrong : {"", "12a", "-1", "1000000000", "1.5"}) {
            sitting.find<QLineEdit>()->setText(wrong);
            QVERIFY2(!sitting.find("play-deal")->isEnabled(), wrong);
        }
        sitting.find<QLineEdit>()->setText(" ۱٢3٬456");
        sitting.click("play-deal");
        Random random{1};
        finish(sitting, random);
        const Transcript first = sitting.director().host().finishedGame().record.transcript;
        QCOMPARE(sitting.find<Prop>("deal")->meaning().name(), "Deal 123456");
        QCOMPARE(sitting.find<Prop>("deal")->meaning().description(), "Bandida, 3 chairs\nFamily rules");
        sitting.click("same-deal");
        finish(sitting, random);
        const Transcript second = sitting.director().host().finishedGame().record.transcript;
        QVERIFY(sitting.find<Prop>("deal")->meaning().description().endsWith("Played with help"));
        QVERIFY(second.decks == first.decks && second.first == first.first);
        QCOMPARE(DataFolder(sitting.dataFolder()).filesOn(DataFolder::Shelf::Finished).size(), 2);
    }

    void aMatchSurvivesARestartBetweenAndDuringItsGames() {
        Sitting sitting(instant());
        sitting.click("terms");
        sitting.click("match-1");
        sitting.restart(instant());
        sitting.click("play");
        Random random{2};
        int games = 0;
        for (Match match; !match.winner(); ++games) {
            if (games > 0) {
                sitting.restart(instant());
                sitting.click("continue");
                QCOMPARE(sitting.find<Pressable>("again")->label(), "Next game");
                sitting.click("again");
                sitting.restart(instant());
                sitting.click("continue");
            }
            QVERIFY(sitting.director().host().match() == match);
            QCOMPARE(sitting.screen().view().seatViews().scene(Seat{1}).matchWins, match.wins[Seat{1}]);
            finish(sitting, random);
            match = match.after(sitting.director().script().view().standings);
        }
        QVERIFY(sitting.find<Sheet>()->meaning().name().contains("wins the match"));
        sitting.click("go-home");
        QVERIFY(!sitting.find("continue"));
        QCOMPARE(DataFolder(sitting.dataFolder()).filesOn(DataFolder::Shelf::Finished).size(), games);
    }
};

GAVESTAN_SUITE(saving, SavingTest)

} // namespace gavestan::test

#include "saving_test.moc"
