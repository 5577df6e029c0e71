#include "core/bandida/kind.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/app_fixture.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/support/whole_game.h"
#include "ui/kit/theme.h"
#include "ui/present/game_wording.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTest>

namespace gavestan::test {

class BookTest : public Suite {
    Q_OBJECT

    static QString fixture() { return sourcePath("tests/fixtures/data-version-1"); }

    /// The people are listed as Everyone, Sara, the grandmother and the guest.
    static void moveIn(AppFixture& app) {
        QVERIFY(copyFolder(fixture(), app.dataFolder()));
        app.restart({"--pace", "instant"});
    }

    static QString rivalries(const AppFixture& app) {
        QStringList rows;
        for (const Rivalry& with : app.find<FiguresPage>()->figures().rivalries) {
            const QString name = with.rival.isPerson()
                                     ? with.rival.name
                                     : toQString(nameOf(characterNames, *with.rival.character));
            rows.append(
                QStringLiteral("%1 %2-%3-%4").arg(name).arg(with.ahead).arg(with.behind).arg(with.tied));
        }
        return rows.join("; ");
    }

    static QString days(const AppFixture& app) {
        const QAbstractItemModel* games = app.find<QListView>("past-games")->model();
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
        AppFixture app({});
        moveIn(app);
        QVERIFY(app.settings().setUp().matchOptions() == (MatchOptions{2, false}));
        app.click("book");
        app.clickRow("people", 1);
        const Figures& sara = app.find<FiguresPage>()->figures();
        QCOMPARE((QList{sara.played, sara.won, sara.wonWithHelp, sara.streak, sara.bestStreak}),
                 (QList{5, 1, 1, 0, 1}));
        QCOMPARE(rivalries(app), "مامان‌بزرگ 1-1-1; Dara 0-1-0; bozbozi 1-1-0; kakoli 0-1-0");
        app.click("only-unexploded-cow");
        QCOMPARE(rivalries(app), "Dara 0-1-0; مامان‌بزرگ 0-1-0; bozbozi 0-1-0");

        app.click("home");
        app.click("continue");
        const GameSession& session = app.session();
        QCOMPARE(session.match()->wins[Seat{2}], 1);
        QCOMPARE(session.queuedFor(Seat{0}).size(), 2U);
        QVERIFY(app.turn().awaitedPerson() == Seat{1});
        QVERIFY(session.players()[Seat{1}].textPreferences.isLarge);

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
        AppFixture app({});
        QVERIFY(QDir(app.dataFolder()).removeRecursively());
        QVERIFY(copyFolder(sourcePath("tests/fixtures/data-version-2"), app.dataFolder()));
        app.restart({"--pace", "instant"});
        QCOMPARE(app.find<Dialog>(), nullptr);
        QCOMPARE(app.settings().preferences().volume, 40);
        QVERIFY(app.settings().setUp().matchOptions() == (MatchOptions{2, false}));
        QVERIFY(app.settings().setUp().options() == (Options{3, false}));
        QCOMPARE(app.people().listed().size(), 3);
        QVERIFY(listedAs(app.people(), "مامان‌بزرگ").textPreferences ==
                (TextPreferences{.language = Language::Persian, .isLarge = true, .isPolite = true}));

        app.click("book");
        app.clickRow("people", 1);
        const Figures& sara = app.find<FiguresPage>()->figures();
        QCOMPARE((QList{sara.played, sara.won, sara.wonWithHelp, sara.streak, sara.bestStreak}),
                 (QList{3, 3, 1, 1, 2}));
        app.click("home");
        app.click("continue");
        QCOMPARE(app.session().match()->game, 2);
        app.deal(bandida::kind(), personAndBots(2), 77);
        QVERIFY(app.session().wasHelpedBy(Help::Seen));
    }

    // Every later release must pass this with the fixture unchanged.
    void theVersionThreeFolderOpensWhole() {
        AppFixture app({});
        QVERIFY(QDir(app.dataFolder()).removeRecursively());
        QVERIFY(copyFolder(sourcePath("tests/fixtures/data-version-3"), app.dataFolder()));
        app.restart({"--pace", "instant"});
        QCOMPARE(app.find<Dialog>(), nullptr);
        QCOMPARE(app.settings().company().size(), 3);
        QVERIFY(app.settings().wasOffered(Offer::FewerHandovers));
        QVERIFY(listedAs(app.people(), "Niloo").textPreferences.needsPictures);
        const Person grandmother = listedAs(app.people(), "خانم‌جان");
        QVERIFY(grandmother.textPreferences ==
                (TextPreferences{.language = Language::Persian, .isPolite = true}));
        QCOMPARE(app.settings().phones().value(grandmother.id).key.size(), 44);

        app.click("book");
        app.clickRow("people", 2);
        const Figures& niloo = app.find<FiguresPage>()->figures();
        QCOMPARE((QList{niloo.played, niloo.won}), (QList{1, 1}));
        app.click("home");
        app.click("continue");
        const auto view = app.session().view(Viewpoint::spectator());
        QCOMPARE(view->week.size(), 7);
        QCOMPARE(view->sides.size(), 4);
        QCOMPARE(app.session().players()[Seat{0}].name, "Dad");
        QCOMPARE_GT(app.session().moveCount(), 0U);
    }

    void streaksFollowTheOrderOfPlay() {
        QList<PastGame> games;
        for (const int rank : {1, 1, 1, 2, 1, 1}) {
            PastGame& game = games.emplaceBack();
            game.kind = &bandida::kind();
            game.players = Players({Player::of({"s", "Sara"}), Player::of({"d", "Dara"})});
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
        QVERIFY(sara.awards[0].tally == 6);
        QVERIFY(sara.awards[0].isFamilyBest);
        QVERIFY(sara.awards[1].tally == 4);
        QVERIFY(!sara.awards[1].isFamilyBest);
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
        AppFixture app({});
        moveIn(app);
        app.click("book");
        app.clickRow("people", 0);
        app.click("games");
        const QAbstractItemModelTester tester(app.find<QListView>("past-games")->model());
        QCOMPARE(days(app), "22 21 20 19 18");
        for (const auto& [heading, order] :
             {std::pair("sort-0", "18 19 20 21 22"), std::pair("sort-1", "20 19 18 22 21"),
              std::pair("sort-2", "21 20 18 22 19"), std::pair("sort-3", "20 22 21 18 19"),
              std::pair("sort-3", "19 18 21 22 20")}) {
            app.click(heading);
            QCOMPARE(days(app), order);
        }
        app.click("games");
        app.clickRow("people", 2);
        app.click("only-bandida");
        QCOMPARE(days(app), "19 20");
        app.clickRow("past-games", 1);
        QCOMPARE(app.find<ReplayScreen>()->controller().replay().length(), 10U);
        app.click("close");
        QCOMPARE(days(app), "19 20");
    }

    void renamingAndRemovingLoseNobodysGames() {
        AppFixture app({});
        moveIn(app);
        app.click("book");
        app.clickRow("people", 1);
        app.click("rename");
        app.find<QLineEdit>()->setText("مامان بزرگ");
        QVERIFY(!app.find("sit")->isEnabled());
        app.find<QLineEdit>()->setText("<b>Sahar");
        app.click("sit");
        QCOMPARE(app.find<FiguresPage>()->figures().played, 5);
        app.clickRow("people", 2);
        QCOMPARE(rivalries(app), "<b>Sahar 1-1-1; bozbozi 0-2-0");

        app.clickRow("people", 1);
        app.click("remove");
        app.click("confirm-remove");
        app.restart();
        QCOMPARE(app.people().listed().size(), 2);
        app.click("book");
        app.clickRow("people", 1);
        QCOMPARE(rivalries(app), "<b>Sahar 1-1-1; bozbozi 0-2-0");
        QCOMPARE(DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Finished).size(), 5);
    }

    void changingAPersonReadsNoGameAgain() {
        AppFixture app({});
        moveIn(app);
        app.click("book");
        app.clickRow("people", 1);
        QVERIFY(QDir(app.dataFolder() + "/games").removeRecursively()); // so a second reading would find none
        app.click("rename");
        app.find<QLineEdit>()->setText("Sahar");
        app.click("sit");
        QCOMPARE(app.find<FiguresPage>()->figures().played, 5);
        app.clickRow("people", 2);
        QCOMPARE(rivalries(app), "Sahar 1-1-1; bozbozi 0-2-0");
    }

    void aDamagedGameIsSetAsideAndACopyCountsOnce() {
        AppFixture app({});
        moveIn(app);
        const QStringList paths = DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Finished);
        QVERIFY(QFile::copy(paths[0], app.dataFolder() + "/games/copy.gavestan"));
        QVERIFY(writeFile(paths[1], contentsOf(paths[1]).left(200)));
        app.click("book");
        QVERIFY(app.find<Dialog>()->accessibleText().description().contains(".damaged"));
        app.press(Qt::Key_Escape);
        app.clickRow("people", 1);
        QCOMPARE(app.find<FiguresPage>()->figures().played, 4);
        QCOMPARE(contentsOf(paths[1] + ".damaged").size(), 200);
    }

    void aDamagedGameThatWasThrownAwayIsNamedToo() {
        const AppFixture app({});
        const QString shelf = DataFolder(app.dataFolder()).pathOf(DataFolder::Shelf::ThrownAway);
        QVERIFY(QDir().mkpath(shelf));
        QVERIFY(writeFile(shelf + "/cut.gavestan", "{\"format\": "));
        app.click("book");
        QVERIFY(app.find<Dialog>()->accessibleText().description().contains("cut.gavestan.damaged"));
    }

    void aGameThrownAwayEndsTheStreakOfThoseWhoPlayedIt() {
        const auto day = [](int number) { return QDate(2026, 12, number).startOfDay(); };
        QList<PastGame> wins;
        for (const int number : {1, 2, 4}) {
            PastGame& game = wins.emplaceBack();
            game.started = day(number);
            game.kind = &bandida::kind();
            game.players = Players({Player::of({"s", "Sara"}), Player::of({"d", "Dara"})});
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
        setLanguage(Language::Persian);
        QCOMPARE(on(2026, 12, 25), "۴ دی ۱۴۰۵");
        QCOMPARE(on(2027, 3, 21), "۱ فروردین ۱۴۰۶");
        QCOMPARE(on(2030, 3, 20), "۳۰ اسفند ۱۴۰۸");
        setLanguage(Language::English);
        QCOMPARE(on(2026, 12, 25), "25 December 2026");
    }
};

GAVESTAN_SUITE(book, BookTest)

} // namespace gavestan::test

#include "book_test.moc"
