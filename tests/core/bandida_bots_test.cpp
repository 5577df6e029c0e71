#include "core/bandida/bots/lookahead.h"
#include "core/bandida/bots/solver.h"
#include "core/bandida/kind.h"
#include "core/bots/arena.h"
#include "core/records/qt_text.h"
#include "core/records/record_reader.h"
#include "tests/support/every_table.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QJsonDocument>
#include <QTest>

namespace gavestan::bandida {
namespace {

using test::seenFrom;
using test::staged;

AnyDecision decisionOf(Level level, const PlayedGame& game, const IsCancelled& isCancelled = {}) {
    return decide(kind(), *game.view(Viewpoint::of(*game.toMove())), level, BotSeed{}, game.moveCount(),
                  isCancelled);
}

Move moveOf(Level level, const PlayedGame& game) {
    return decisionOf(level, game).move.as<Move>();
}

/// Every line of play, with nothing pruned or remembered.
WinShares bruteForce(const Situation& situation, Move move) { // NOLINT(misc-no-recursion)
    Situation next = situation;
    next.play(move);
    if (next.state().isOver()) {
        return next.result();
    }
    WinShares expected;
    for (const Cow cow : allCows) {
        Situation revealed = next;
        double odds = cow == next.state().turnedUp ? 1 : 0;
        if (next.awaitsCow()) {
            odds = static_cast<double>(next.unseen(cow)) / next.unseenCount();
            revealed.reveal(cow);
        }
        if (odds == 0) {
            continue;
        }
        const Seat mover = *Bandida::toMove(revealed.state());
        const Move natural = naturalMove(revealed);
        WinShares best = bruteForce(revealed, natural);
        for (const Move other : Bandida::legalMoves(revealed.state())) {
            const WinShares shares = other == natural ? best : bruteForce(revealed, other);
            best = shares[mover] > best[mover] + rounding ? shares : best;
        }
        for (const Seat seat : allSeats(4)) {
            expected[seat] += odds * best[seat];
        }
    }
    return expected;
}

bool isShortEndgame(const Snapshot& now) {
    int cows = 1;
    int faceDown = 0;
    for (const Seat seat : allSeats(now.seatCount)) {
        cows += now.cowsInPile(seat);
        faceDown += now.unseen[seat].size();
    }
    return now.rules.lastCall ? cows + faceDown <= 8 && faceDown <= 2 : cows <= 3;
}

} // namespace

class BandidaBotsTest : public test::Suite {
    Q_OBJECT

private slots:
    // First, while nothing is solved yet.
    void aCancelledSolveLeavesNothingWrongBehind() {
        int asked = 0;
        const PlayedGame game = staged(kind(), {2, true}, 2, "1");
        QVERIFY_THROWS_EXCEPTION(Cancelled, decisionOf(Level::Expert, game, [&] { return ++asked == 40; }));
        QCOMPARE(asked, 40);
        const AnyDecision resumed = decisionOf(Level::Expert, game);
        QVERIFY(resumed.isExact);
        QVERIFY2(decisionOf(Level::Expert, game, [] { return true; }) == resumed, "the work is kept");
    }

    void theExpertAgreesWithTheSolvedCases() {
        const QByteArray lines = test::contentsOf(test::sourcePath("tests/cases/bandida-exact.jsonl"));
        for (const QByteArray& line : lines.trimmed().split('\n')) {
            const QJsonDocument solved = QJsonDocument::fromJson(line);
            const QJsonObject chances = solved["chances"].toObject();
            const AnyDecision decision = decisionOf(
                Level::Expert, parseRecord(QJsonDocument(solved["record"].toObject()).toJson()).played);
            QVERIFY(decision.isExact);
            QCOMPARE(std::ssize(decision.chances), chances.size());
            const auto given = [&](AnyMove move) {
                return chances[toQString(nameOf(Bandida::facts.moveNames, move))].toDouble(-1);
            };
            for (const auto& [move, toWin] : decision.chances) {
                QCOMPARE_LT(std::abs(toWin - given(move)), 1e-6);
                QCOMPARE_GE(given(decision.move), given(move));
            }
        }
    }

    void theSolverAgreesWithBruteForceAtEveryTable() {
        int undecided = 0;
        for (Transcript table : test::everyTable(kind())) {
            for (std::uint64_t round = 0; round < 24; ++round) {
                Random random{static_cast<std::uint64_t>(table.deal), round};
                table.deal = static_cast<DealNumber>(random.below(highestDeal));
                PlayedGame game(table);
                while (game.toMove()) {
                    const Snapshot now = seenFrom<Bandida>(game).now;
                    if (isShortEndgame(now)) {
                        const auto solved = solve(Situation(now), {{0}});
                        QVERIFY(solved);
                        for (const auto& [move, toWin] : *solved) {
                            const double expected = bruteForce(Situation(now), move)[*game.toMove()];
                            QCOMPARE_LT(std::abs(toWin - expected), 1e-9);
                            undecided += expected > 0.01 && expected < 0.99 ? 1 : 0;
                        }
                    }
                    QVERIFY(!game.play(AnyMove(random.pick(Bandida::legalMoves(now)))));
                }
            }
        }
        QCOMPARE_GT(undecided, 100);
    }

    /// Weeks with repeated days put thunder, snow and rain where a shuffled one seldom has them.
    void theSolverAgreesWithBruteForceUnderAnyWeek() {
        int undecided = 0;
        for (std::uint32_t deal = 0; deal < 400; ++deal) {
            Random random{deal};
            Transcript table{&kind(), {1 + random.below(3), true}, 2, static_cast<DealNumber>(deal)};
            std::generate_n(std::back_inserter(table.week), 1 + random.below(longestWeek),
                            [&] { return random.pick(allWeathers); });
            for (PlayedGame game(table); game.toMove();) {
                const Snapshot now = seenFrom<Bandida>(game).now;
                for (const auto& [move, toWin] :
                     isShortEndgame(now) ? *solve(Situation(now), {{0}}) : std::vector<Chance<Move>>()) {
                    QCOMPARE_LT(std::abs(toWin - bruteForce(Situation(now), move)[*game.toMove()]), 1e-9);
                    undecided += toWin > 0.01 && toWin < 0.99 ? 1 : 0;
                }
                QVERIFY(!game.play(AnyMove(random.pick(Bandida::legalMoves(now)))));
            }
        }
        QCOMPARE_GT(undecided, 100);
    }

    void inALostDuelTheExpertLeavesRoomForAMistake() {
        // Wherever both moves lose against perfect play and only one can win at all, it must be that one.
        int found = 0;
        for (std::uint32_t deal = 0; deal < 300; ++deal) {
            Random random{deal};
            PlayedGame game({&kind(), {2, true}, 2, static_cast<DealNumber>(deal)});
            while (game.toMove()) {
                const Situation now(seenFrom<Bandida>(game).now);
                const auto exact = solve(now, {{0}}).value_or(std::vector<Chance<Move>>());
                if (exact.size() == 2 && exact.front().toWin + exact.back().toWin < rounding) {
                    Thinking thinking{{deal}};
                    Lookahead aimlessRival{.habits = {}, .slips = 1, .games = 200};
                    aimlessRival.habits[nextSeat(*game.toMove(), 2)].fill(1);
                    const auto [worse, better] =
                        std::ranges::minmax(lookAhead(now, aimlessRival, thinking), {}, &Chance<Move>::toWin);
                    if (worse.toWin == 0 && better.toWin > 0.2) {
                        QVERIFY(moveOf(Level::Expert, game) == better.move);
                        ++found;
                    }
                }
                QVERIFY(!game.play(AnyMove(random.pick(Bandida::legalMoves(now.state())))));
            }
        }
        QCOMPARE_GT(found, 10);
    }

    void theExpertLearnsWhoIsGreedy() {
        const PlayedGame game = staged(kind(), {2, true}, 3, "1 1 1 1 3 3 2 2 1 1 2 2",
                                       "steal challenge steal allow leave steal challenge steal allow");
        const PerSeat<HabitOdds, 4> odds = habitsShown(seenFrom<Bandida>(game), 0.1);
        const auto likeliest = [&](Seat seat) {
            return allHabits.at(
                static_cast<std::size_t>(std::ranges::max_element(odds[seat]) - odds[seat].begin()));
        };
        QVERIFY(likeliest(Seat{1}) == Habit::Greedy);
        QVERIFY(likeliest(Seat{2}) == Habit::Aimless);
    }

    void aLassoIsKeptForTheGoldenCowThatWasSeen() {
        for (const Level level : {Level::Medium, Level::Hard, Level::Expert}) {
            const QString deck = "3 1 1 1 1 1";
            QVERIFY(moveOf(level, staged(kind(), {1, true}, 2, deck, "leave leave steal")) == Move::Allow);
            QVERIFY(moveOf(level, staged(kind(), {1, true}, 2, deck, "steal")) == Move::Challenge);
        }
    }

    void easyAndMediumStillStealUnderBookletRules() {
        for (const Level level : {Level::Easy, Level::Medium}) {
            runArena(
                {&kind(), kind().preset(Preset::Booklet, 2), {level, level}, 40},
                [](const ArenaGame& game) { QCOMPARE_GE(seenFrom<Bandida>(game.played).now.thefts, 2); });
        }
    }
};

GAVESTAN_SUITE(bandida_bots, BandidaBotsTest)

} // namespace gavestan::bandida

#include "bandida_bots_test.moc"
