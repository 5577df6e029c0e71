#include "core/game/registry.h"
#include "core/records/live_game.h"
#include "core/records/new_games.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/support/whole_game.h"

#include <QTest>

namespace gavestan::test {

class LiveGameTest : public Suite {
    Q_OBJECT

    static const GameKind& cow() { return *findGame("unexploded-cow"); }
    static QList<RecordSeat> twoPeople() { return {{"Sara"}, {"Dara"}}; }

    static std::vector<AnyMove> movesCalled(const LiveGame& game, const QString& names) {
        return codesOf<AnyMove>(game.played().kind().facts().moveNames, names);
    }

    /// Seat 0 leads with 1 2 3 4, against 5 6 7 8.
    static LiveGame cowGame() {
        return LiveGame(load({staged(cow(), {true, 3}, 2, "1 2 3 4 5 6 7 8").transcript(), twoPeople()}));
    }

    /// Each entry is one call: a move, and any that are queued with it.
    static void make(LiveGame& game, const QStringList& answers) {
        for (const QString& answer : answers) {
            QVERIFY2(!game.play(movesCalled(game, answer)), qPrintable(answer));
        }
    }

private slots:
    void queuedMovesAreUsedUpTurnByTurnAndSurviveTheFile() {
        LiveGame game = cowGame();
        make(game, {"1 2 3 pass", "5", "2"});
        QVERIFY(game.queuedFor(Seat{0}) == movesCalled(game, "3 pass"));
        QVERIFY(game.queuedFor(Seat{1}).empty());
        const LiveGame reopened(parseRecord(formatRecord(game.record())));
        QVERIFY(reopened.record() == game.record());
        QVERIFY(reopened.queuedFor(Seat{0}) == movesCalled(game, "3 pass"));
        game.cancelQueued(Seat{0});
        QVERIFY(game.queuedFor(Seat{0}).empty());
        QCOMPARE(game.lastDecisionOf(Seat{0}), 0U);
    }

    void undoGoesToTheDecisionAndPutsOthersQueuesBack() {
        LiveGame game = cowGame();
        make(game, {"1 2 3 pass", "5", "2", "6 7", "3", "7"});
        const Record before = game.record();
        game.undo(Seat{1});
        QCOMPARE(game.played().moveCount(), 3U);
        QVERIFY(game.queuedFor(Seat{0}) == movesCalled(game, "3 pass"));
        QVERIFY(game.queuedFor(Seat{1}).empty());
        game.undo(Seat{0});
        QCOMPARE(game.played().moveCount(), 0U);
        QVERIFY(game.record().queued.isEmpty());
        QVERIFY(!game.lastDecisionOf(Seat{0}));

        game.redo();
        game.redo();
        QVERIFY(!game.canRedo());
        QVERIFY(game.record().transcript == before.transcript);
        QVERIFY(game.record().queued == before.queued);
        QCOMPARE(game.record().helped, QStringList{"undo"});
    }

    void aRefusedMoveLeavesRedoAlone() {
        LiveGame game = cowGame();
        make(game, {"1", "5"});
        game.undo(Seat{0});
        QVERIFY(game.play(movesCalled(game, "8")).has_value());
        QVERIFY(game.undoneMove() == movesCalled(game, "1").front());
        game.redo();
        QCOMPARE(game.played().moveCount(), 2U);
    }

    void aForcedMoveIsNoDecision() {
        const QString twiceRound = "leave leave leave leave leave leave leave leave leave leave steal";
        const LiveGame game(
            load({staged(*findGame("bandida"), {2, true}, 2, "", twiceRound).transcript(), twoPeople()}));
        QCOMPARE(game.lastDecisionOf(Seat{0}), 8U);
    }

    void theSameMovesBringTheSameCardsEvenFromAPreparedDeck() {
        const LoadedGame whole = readRecord(sourcePath("tests/cases/unexploded-cow-reshuffle.gavestan"));
        const Transcript& recorded = whole.record.transcript;
        QVERIFY(!whole.record.followsItsDealNumber());
        const Seat last = whole.played.turns().back().seat;

        LiveGame game(load(whole.record));
        game.undo(last);
        QCOMPARE(game.record().transcript.decks.size(), 1U);
        QVERIFY(game.undoneMove() == recorded.moves.back());
        QVERIFY(!game.play(std::array{recorded.moves.back()}));
        QVERIFY(game.record().transcript == recorded);

        game.undo(last);
        make(game, {"pass"});
        QVERIFY(!game.canRedo());
        QVERIFY(!game.undoneMove());
        while (game.record().transcript.decks.size() < 2) {
            QVERIFY(!game.play(std::array{game.played().view(Viewpoint::allCardsUp())->legal.front()}));
        }
        const Deck& fresh = game.record().transcript.decks.at(1);
        QVERIFY(fresh == shuffled(fresh, recorded.deal, 1));
    }

    void aTableCanSwitchUndoOff() {
        LiveGame game(newGame(cow(), {true, 3}, twoPeople(), {.allowsUndo = false}, DealNumber{1}));
        const Seat leader = *game.played().toMove();
        QVERIFY(!game.play(std::array{game.played().view(Viewpoint::of(leader))->legal.front()}));
        QVERIFY(!LiveGame(parseRecord(formatRecord(game.record()))).lastDecisionOf(leader));
    }

    void aStandInHelpsOnlyOnceItMoves() {
        LiveGame game = cowGame();
        game.setStandIn(Seat{0}, Level::Medium);
        game.setStandIn(Seat{0}, std::nullopt);
        QVERIFY(game.record().takeovers.isEmpty());
        make(game, {"1", "5"});
        game.setStandIn(Seat{0}, Level::Medium);
        QVERIFY(game.record().helped.isEmpty());
        make(game, {"2", "6"});
        game.setStandIn(Seat{0}, std::nullopt);
        QCOMPARE(game.record().helped, QStringList{"takeover"});
        QVERIFY(parseRecord(formatRecord(game.record())).record == game.record());
        QCOMPARE(game.lastDecisionOf(Seat{0}), 0U);
    }

    void aMatchRotatesTheFirstSeatUntilSomebodyHasWonEnough() {
        const QList<RecordSeat> seats{{"A"}, {"B"}, {"C"}};
        Random random{6};
        LoadedGame game = playedOut(newGame(cow(), {true, 2}, seats, {.winsNeeded = 3}).record, random);
        PerSeat<int> wins;
        for (int number = 2; ++wins[winners(game.played.standings()).front()] < 3; ++number) {
            const Record next = nextGame(game, seats).record;
            QVERIFY(next.transcript.first == nextSeat(*game.record.transcript.first, 3));
            QVERIFY(next.followsItsDealNumber());
            QVERIFY(parseRecord(formatRecord(next)).record.match == (Match{3, number, wins}));
            game = playedOut(next, random);
        }
        QVERIFY(matchAfter(game)->winners() == winners(game.played.standings()));
        QVERIFY(nextGame(game, seats).record.match == Match{3});
    }

    void aDrawWinsNobodyACup() {
        const LoadedGame draw = readRecord(sourcePath("tests/cases/bandida-standstill-draw.gavestan"));
        QVERIFY(Match().after(draw.played.standings()) == (Match{.game = 2}));
    }
};

GAVESTAN_SUITE(live_game, LiveGameTest)

} // namespace gavestan::test

#include "live_game_test.moc"
