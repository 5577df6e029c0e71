#include "core/bandida/kind.h"
#include "core/store/record_reader.h"
#include "core/store/record_writer.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/sitting.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/support/whole_game.h"
#include "ui/kit/theme.h"
#include "ui/presenter/game_wording.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTest>

namespace gavestan::test {

class BookTest : public QObject {
    Q_OBJECT

    static QString fixture() { return sourcePath("tests/fixtures/data-version-1"); }

    /// The people are listed as Everyone, Sara, the grandmother and the guest.
    static void moveIn(Sitting& sitting) {
        QVERIFY(copyFolder(fixture(), sitting.dataFolder()));
        sitting.restart({"--pace", "instant"});
    }

    static QString rivalries(const Sitting& sitting) {
        QStringList rows;
        for (const Rivalry& with : sitting.find<FiguresPage>()->figures().rivalries) {
            const QString name = with.rival.isPerson() ? with.rival.name : levelTitle(*with.rival.bot);
            rows.append(
                QStringLiteral("%1 %2-%3-%4").arg(name).arg(with.ahead).arg(with.behind).arg(with.level));
        }
        return rows.join("; ");
    }

    static QString days(const Sitting& sitting) {
        const QAbstractItemModel* games = sitting.find<QListView>("past-games")->model();
        QStringList shown;
        for (int row = 0; row < games->rowCount(); ++row) {
            shown.append(games->index(row, 0).data().toString().left(2));
        }
        return shown.join(u' ');
    }

    static QList<int> featsOf(const PlayedGame& game, Seat seat) {
        QList<int> feats;
        for (const Award& award : uiOf(game.kind()).awards) {
            feats.append(award.measure(*game.view(Viewpoint::allCardsUp()))[seat]);
        }
        return feats;
    }

private slots:
    // Every later release must pass this with the fixture unchanged.
    void theVersionOneFolderOpensWhole() {
        Sitting sitting({});
        moveIn(sitting);
        QVERIFY(sitting.settings().setUp().terms() == (Terms{2, false}));
        sitting.click("book");
        const Figures& sara = sitting.find<FiguresPage>()->figures();
        QCOMPARE((QList{sara.played, sara.won, sara.wonWithHelp, sara.streak, sara.bestStreak}),
                 (QList{5, 1, 1, 0, 1}));
        QCOMPARE(rivalries(sitting),
                 "مامان‌بزرگ 1-1-1; Dara 0-1-0; Easy bot 1-1-0; Hard bot 0-1-0");
        sitting.click("only-unexploded-cow");
        QCOMPARE(rivalries(sitting), "Dara 0-1-0; مامان‌بزرگ 0-1-0; Easy bot 0-1-0");

        sitting.click("home");
        sitting.click("continue");
        const GameHost& host = sitting.director().host();
        QCOMPARE(host.match()->wins[Seat{2}], 1);
        QCOMPARE(host.queuedFor(Seat{0}).size(), 2U);
        QVERIFY(sitting.director().awaitedPerson() == Seat{1} && host.cast()[Seat{1}].reading.isLarge);

        const DataFolder folder(fixture());
        for (const QString& path :
             folder.filesOn(DataFolder::Shelf::Autosave) + folder.filesOn(DataFolder::Shelf::Finished)) {
            const Record record = readRecord(path).record;
            QVERIFY(record.unknownKeys.isEmpty());
            QCOMPARE(formatRecord(record), contentsOf(path));
        }
    }

    // Every later release must pass this with the fixture unchanged.
    void theVersionTwoFolderOpensWhole() {
        Sitting sitting({});
        QVERIFY(QDir(sitting.dataFolder()).removeRecursively());
        QVERIFY(copyFolder(sourcePath("tests/fixtures/data-version-2"), sitting.dataFolder()));
        sitting.restart({"--pace", "instant"});
        QCOMPARE(sitting.find<Sheet>(), nullptr);
        QCOMPARE(sitting.settings().preferences().volume, 40);
        QVERIFY(sitting.settings().setUp().terms() == (Terms{2, false}));
        QVERIFY(sitting.settings().setUp().options() == (Options{3, false}));
        QCOMPARE(sitting.settings().people().rowCount(), 3);
        QVERIFY(sitting.settings().people().withName("مامان‌بزرگ")->reading ==
                (Reading{Language::Persian, true}));

        sitting.click("book");
        const Figures& sara = sitting.find<FiguresPage>()->figures();
        QCOMPARE((QList{sara.played, sara.won, sara.wonWithHelp, sara.streak, sara.bestStreak}),
                 (QList{3, 3, 1, 1, 2}));
        sitting.click("home");
        sitting.click("continue");
        QCOMPARE(sitting.director().host().match()->game, 2);
        sitting.deal(bandida::kind(), personAndBots(2), 77);
        QVERIFY(sitting.director().host().wasHelpedBy(Help::Seen));
    }

    void streaksFollowTheOrderOfPlay() {
        QList<PastGame> games;
        for (const int rank : {1, 1, 1, 2, 1, 1}) {
            PastGame& game = games.emplaceBack();
            game.kind = &bandida::kind();
            game.cast = Cast({{.name = "Sara", .person = "s"}, {.name = "Dara", .person = "d"}});
            game.standings[Seat{0}].rank = rank;
            game.standings[Seat{1}].rank = 3 - rank;
            game.feats.resize(3);
            game.feats[0][Seat{0}] = 1; // summed
            game.feats[2][Seat{0}] = 4; // the best counts
            game.feats[2][Seat{1}] = 3 * rank;
        }
        const Figures sara = figuresOf("s", nullptr, games);
        QCOMPARE((QList{sara.won, sara.streak, sara.bestStreak}), (QList{5, 2, 3}));
        QCOMPARE(sara.awards.size(), 2);
        QVERIFY(sara.awards[0].tally == 6 && sara.awards[0].isFamilyBest);
        QVERIFY(sara.awards[1].tally == 4 && !sara.awards[1].isFamilyBest);
    }

    void awardsComeFromWhatHappened() {
        const PlayedGame thefts = staged(bandida::kind(), {2, true}, 2, "3 2 1 1 1 3",
                                         "steal allow steal challenge steal challenge");
        QCOMPARE(featsOf(thefts, Seat{0}), (QList{2, 1, 6}));
        QCOMPARE(featsOf(thefts, Seat{1}), (QList{0, 1, 2}));

        const auto challenge = [](const QString& hands, const QString& moves) {
            return staged(unexploded_cow::kind(), {true, 3}, 2, hands, moves);
        };
        QCOMPARE(featsOf(challenge("1 2 2 2 8 8 7 1", "1 pass pass"), Seat{0}), (QList{23, 0, 0}));
        QCOMPARE(featsOf(challenge("bomb12 2 2 2 8 8 7 1", "bomb12 pass 2 pass"), Seat{0}), (QList{7, 0, 0}));
        QCOMPARE(featsOf(challenge("bomb12 2 2 2 8 8 7 1", "bomb12 8 pass 8 pass"), Seat{0}),
                 (QList{0, 1, 0}));
        QCOMPARE(featsOf(challenge("bomb12 2 2 2 8 8 defuser 1", "bomb12 8 pass 8 defuser pass"), Seat{1}),
                 (QList{0, 0, 1}));
    }

    void theListSortsFiltersAndOpensTheReplay() {
        Sitting sitting({});
        moveIn(sitting);
        sitting.click("book");
        sitting.clickRow("people", 0);
        const QAbstractItemModelTester tester(sitting.find<QListView>("past-games")->model());
        QCOMPARE(days(sitting), "22 21 20 19 18");
        for (const auto& [heading, order] :
             {std::pair("sort-0", "18 19 20 21 22"), std::pair("sort-1", "20 19 18 22 21"),
              std::pair("sort-2", "21 20 18 22 19"), std::pair("sort-3", "20 22 21 18 19"),
              std::pair("sort-3", "19 18 21 22 20")}) {
            sitting.click(heading);
            QCOMPARE(days(sitting), order);
        }
        sitting.click("games");
        sitting.clickRow("people", 2);
        sitting.click("only-bandida");
        QCOMPARE(days(sitting), "19 20");
        sitting.clickRow("past-games", 1);
        QCOMPARE(sitting.find<ReplayScreen>()->projector().replay().length(), 10U);
        sitting.click("home");
        QCOMPARE(days(sitting), "19 20");
    }

    void renamingAndRemovingLoseNobodysGames() {
        Sitting sitting({});
        moveIn(sitting);
        sitting.click("book");
        sitting.click("rename");
        sitting.find<QLineEdit>()->setText("مامان بزرگ");
        QVERIFY(!sitting.find("sit")->isEnabled());
        sitting.find<QLineEdit>()->setText("<b>Sahar");
        sitting.click("sit");
        QCOMPARE(sitting.find<FiguresPage>()->figures().played, 5);
        sitting.clickRow("people", 2);
        QCOMPARE(rivalries(sitting), "<b>Sahar 1-1-1; Easy bot 0-2-0");

        sitting.clickRow("people", 1);
        sitting.click("remove");
        sitting.click("confirm-remove");
        sitting.restart();
        QCOMPARE(sitting.settings().people().rowCount(), 2);
        sitting.click("book");
        QCOMPARE(rivalries(sitting), "Sara 1-1-1; Easy bot 0-2-0");
        QCOMPARE(DataFolder(sitting.dataFolder()).filesOn(DataFolder::Shelf::Finished).size(), 5);
    }

    void aDamagedGameIsSetAsideAndACopyCountsOnce() {
        Sitting sitting({});
        moveIn(sitting);
        const QStringList paths = DataFolder(sitting.dataFolder()).filesOn(DataFolder::Shelf::Finished);
        QVERIFY(QFile::copy(paths[0], sitting.dataFolder() + "/games/copy.gavestan"));
        QVERIFY(writeFile(paths[1], contentsOf(paths[1]).left(200)));
        sitting.click("book");
        QVERIFY(sitting.find<Sheet>()->meaning().description().contains(".damaged"));
        QCOMPARE(sitting.find<FiguresPage>()->figures().played, 4);
        QCOMPARE(contentsOf(paths[1] + ".damaged").size(), 200);
    }

    void aGameThrownAwayEndsTheStreakOfThoseWhoPlayedIt() {
        const auto day = [](int number) { return QDate(2026, 12, number).startOfDay(); };
        QList<PastGame> wins;
        for (const int number : {1, 2, 4}) {
            PastGame& game = wins.emplaceBack();
            game.started = day(number);
            game.kind = &bandida::kind();
            game.cast = Cast({{.name = "Sara", .person = "s"}, {.name = "Dara", .person = "d"}});
            game.standings[Seat{0}].rank = 1;
            game.standings[Seat{1}].rank = 2;
            game.feats.resize(3);
        }
        const auto counts = [&](const ThrownGame& thrown) {
            const Figures sara = figuresOf("s", &bandida::kind(), wins, {thrown});
            return QList{sara.played, sara.streak, sara.bestStreak};
        };
        QCOMPARE(counts({day(3), &bandida::kind(), {"s"}}), (QList{3, 1, 2}));
        QCOMPARE(counts({day(5), &bandida::kind(), {"s"}}), (QList{3, 0, 3}));
        QCOMPARE(counts({day(3), &bandida::kind(), {"d"}}), (QList{3, 3, 3}));
        QCOMPARE(counts({day(3), &unexploded_cow::kind(), {"s"}}), (QList{3, 3, 3}));
    }

    void persianDatesAreJalali() {
        const auto on = [](int year, int month, int day) {
            return dateInWords(QDate(year, month, day).startOfDay());
        };
        speak(Language::Persian);
        QCOMPARE(on(2026, 12, 25), "۴ دی ۱۴۰۵");
        QCOMPARE(on(2027, 3, 21), "۱ فروردین ۱۴۰۶");
        QCOMPARE(on(2030, 3, 20), "۳۰ اسفند ۱۴۰۸");
        speak(Language::English);
        QCOMPARE(on(2026, 12, 25), "25 December 2026");
    }
};

GAVESTAN_SUITE(book, BookTest)

} // namespace gavestan::test

#include "book_test.moc"
