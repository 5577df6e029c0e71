#include "core/records/record_reader.h"
#include "core/store/seen_deals.h"
#include "tests/support/kept_games.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::test {

/// A game and a match each count once, whatever becomes of their files.
class IdentityTest : public Suite {
    Q_OBJECT

    using Shelf = DataFolder::Shelf;

    static Record finishedOnce(const KeptGames& kept, LoadedGame game) {
        Autosave autosave(kept.folder);
        return KeptGames::finish(autosave, KeptGames::begin(autosave, std::move(game))).record;
    }

    static QStringList helpOnStarting(const KeptGames& kept, const LoadedGame& game) {
        return Autosave(kept.folder).take(game).helped;
    }

    static inline const QStringList seen{"seen"};

private slots:
    void aMatchWaitsInItsLastGameUntilTheNextIsSaved() {
        const KeptGames kept;
        const Record first = finishedOnce(kept, KeptGames::dealt(3, {.winsNeeded = 2}));
        Autosave autosave(kept.folder);
        const LoadedGame resumed = KeptGames::begin(autosave, load(kept.unfinished().at(0).record));
        const LoadedGame second = KeptGames::begin(autosave, nextGame(resumed, first.seats));
        QCOMPARE(second.record.id, first.id + "-2");
        autosave.release();
        QCOMPARE(kept.folder.filesOn(Shelf::Autosave),
                 QStringList{kept.folder.fileOf(Shelf::Autosave, second.record.id)});
        QCOMPARE(kept.count(Shelf::Finished), 1);

        kept.folder.write(Shelf::Autosave, first); // a sync tool brings it back
        QCOMPARE(kept.unfinished().size(), 1);
    }

    void twoMatchesWithOneScoreBothGoOn() {
        const KeptGames kept;
        const auto fixture = [](const QString& name) {
            return readRecord(sourcePath("tests/fixtures/two-matches/" + name + ".gavestan"));
        };
        kept.folder.write(Shelf::Autosave, fixture("a").record);
        kept.folder.write(Shelf::Autosave, fixture("b").record);
        Autosave autosave(kept.folder);
        const LoadedGame over = KeptGames::finish(autosave, KeptGames::begin(autosave, fixture("a")));
        QVERIFY(matchAfter(over) == fixture("b").record.match);
        KeptGames::begin(autosave, fixture("b"));
        autosave.release();
        QCOMPARE(kept.unfinished().size(), 2);
    }

    void aFinishedGameIsFiledOnceWhileItsResultsAreOpen() {
        const KeptGames kept;
        Autosave one(kept.folder);
        Autosave other(kept.folder);
        const LoadedGame over =
            KeptGames::finish(one, KeptGames::begin(one, KeptGames::dealt(3, {.winsNeeded = 2})));
        QVERIFY(kept.unfinished().first().isInUse);
        KeptGames::begin(other, load(over.record));
        QCOMPARE(kept.count(Shelf::Finished), 1);
        QCOMPARE(kept.count(Shelf::Autosave), 1);
    }

    void aFinishedGameThatACrashLeftAmongTheAutosavesIsFiled() {
        const KeptGames kept;
        const Record filed = finishedOnce(kept, KeptGames::dealt());
        Random random{2};
        kept.folder.write(Shelf::Autosave, playedOut(kept.leftGame(4), random).record);
        kept.folder.write(Shelf::Autosave, filed);
        QVERIFY(writeFile(kept.folder.fileOf(Shelf::Autosave, newGameId()) + ".lock", "1"));
        QCOMPARE(kept.unfinished().size(), 0);
        QVERIFY(QDir(kept.folder.pathOf(Shelf::Autosave)).isEmpty());
        QCOMPARE(kept.count(Shelf::Finished), 2);
    }

    void aConflictedCopyThatIsBehindGoesAway() {
        const KeptGames kept;
        const Record left = kept.leftGame();
        const QString copy = kept.conflictedCopy(left);
        QCOMPARE(kept.unfinished().size(), 1);
        QVERIFY(!QFile::exists(copy));

        QCOMPARE(finishedOnce(kept, load(left)).helped, QStringList());
        kept.conflictedCopy(left);
        QCOMPARE(kept.unfinished().size(), 0);
        QCOMPARE(kept.count(Shelf::Autosave), 0);
    }

    void aConflictedCopyThatIsAheadIsTheGame() {
        const KeptGames kept;
        const KeptGames elsewhere;
        const Record left = kept.leftGame();
        Autosave theirs(elsewhere.folder);
        const Record ahead = KeptGames::move(theirs, KeptGames::begin(theirs, load(left))).record;
        kept.conflictedCopy(ahead);
        QCOMPARE(kept.unfinished().size(), 1);
        QVERIFY(kept.unfinished().first().record.transcript == ahead.transcript);
        const Record over = finishedOnce(kept, load(ahead));
        QCOMPARE(over.id, left.id);
        QCOMPARE(over.helped, QStringList());
        QCOMPARE(kept.count(Shelf::Autosave), 0);
    }

    void aConflictedCopyThatWentAnotherWayIsFinishedOnceAndNotCleanly() {
        const KeptGames kept;
        Autosave autosave(kept.folder);
        const LoadedGame start = KeptGames::begin(autosave, KeptGames::dealt());
        const Record otherWay = KeptGames::move(autosave, start, false).record;
        KeptGames::finish(autosave, KeptGames::move(autosave, start));
        kept.conflictedCopy(otherWay);
        QCOMPARE(kept.unfinished().size(), 1);
        QCOMPARE(finishedOnce(kept, load(otherWay)).helped, seen);
        QCOMPARE(kept.count(Shelf::Autosave), 0);
    }

    void theSameSaveIsFinishedCleanlyOnlyOnce_data() {
        QTest::addColumn<bool>("hasId");
        QTest::newRow("saved here") << true;
        QTest::newRow("from elsewhere") << false;
    }

    void theSameSaveIsFinishedCleanlyOnlyOnce() {
        QFETCH(const bool, hasId);
        const KeptGames kept;
        Record save = (hasId ? kept.leftGame() : KeptGames().leftGame());
        save.id = hasId ? save.id : QString();
        for (int opened = 0; opened < 2; ++opened) {
            Autosave autosave(kept.folder);
            KeptGames::begin(autosave, load(save));
        }
        QCOMPARE(kept.count(Shelf::Autosave), 1);
        QCOMPARE(finishedOnce(kept, load(save)).helped, QStringList());
        QCOMPARE(finishedOnce(kept, load(save)).helped, seen);
    }

    void aCopyFromBeforeAHintDoesNotWashItOut() {
        const KeptGames kept;
        const Record copy = kept.leftGame();
        Record hinted = copy;
        hinted.markHelped(Help::Hint);
        kept.folder.write(Shelf::Autosave, hinted);
        QCOMPARE(finishedOnce(kept, load(copy)).helped, QStringList{"hint"});
    }

    void aDealIsSeenByThoseWhoPlayedItAndNoOthers() {
        const KeptGames kept;
        const Record over = finishedOnce(kept, KeptGames::dealt(3));
        QCOMPARE(helpOnStarting(kept, KeptGames::dealt(3)), seen);
        QCOMPARE(helpOnStarting(kept, KeptGames::dealt(3, {}, {{"Nima"}, {"Sara"}, {"Bita"}})), seen);
        QCOMPARE(helpOnStarting(kept, KeptGames::dealt(3, {}, {{"Nima"}, {"Sara", "easy"}})), QStringList());
        QCOMPARE(helpOnStarting(kept, KeptGames::dealt(4)), QStringList());
        QCOMPARE(sameDealAgain(over, over.seats).record.helped, seen);
    }

    void aDealIsSeenInAGameThatIsWaitingThrownAwayOrWatched() {
        const KeptGames kept;
        kept.leftGame(3);
        QCOMPARE(helpOnStarting(kept, KeptGames::dealt(3)), seen);
        QVERIFY(throwAway(kept.folder, kept.unfinished().first()));
        QCOMPARE(helpOnStarting(kept, KeptGames::dealt(3)), seen);

        const Record cousins = finishedOnce(KeptGames(), KeptGames::dealt(5, {}, {{"Nima"}, {"Bita"}}));
        noteWatched(kept.folder, cousins);
        noteWatched(kept.folder, cousins);
        QCOMPARE(kept.count(Shelf::Watched), 1);
        QCOMPARE(helpOnStarting(kept, KeptGames::dealt(5)), seen);
    }

    void lookingAheadInACopyMarksTheGameItself() {
        const KeptGames kept;
        Record game = kept.leftGame();
        QVERIFY(QFile::remove(kept.folder.fileOf(Shelf::Autosave, game.id)));
        game.id = "20200101-000000-aaaaaaaa";
        kept.folder.write(Shelf::Autosave, game);
        QCOMPARE(helpOnStarting(kept, load(game)), QStringList());
        finishedOnce(kept, KeptGames::dealt());
        QCOMPARE(helpOnStarting(kept, load(game)), seen);
    }

    void onlyAGameGivenUpAfterRealPlayIsKeptAsThrownAway() {
        const KeptGames kept;
        Record unplayed = KeptGames::dealt().record;
        unplayed.id = newGameId();
        kept.folder.write(Shelf::Autosave, unplayed);
        QVERIFY(!throwAway(kept.folder, kept.unfinished().first()));

        Record otherWay = kept.leftGame();
        otherWay.transcript.moves.back() =
            KeptGames::dealt().played.view(Viewpoint::allCardsUp())->legal.back();
        const QString copy = kept.conflictedCopy(otherWay);
        const QList<UnfinishedGame> both = kept.unfinished();
        QVERIFY(!throwAway(kept.folder, *std::ranges::find(both, copy, &UnfinishedGame::path)));
        QCOMPARE(kept.count(Shelf::ThrownAway), 0);
        QVERIFY(throwAway(kept.folder, kept.unfinished().first()));
        QCOMPARE(kept.count(Shelf::ThrownAway), 1);
    }
};

GAVESTAN_SUITE(identity, IdentityTest)

} // namespace gavestan::test

#include "identity_test.moc"
