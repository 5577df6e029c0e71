#include "core/bandida/kind.h"
#include "core/bandida/rules/rules.h"
#include "core/records/posed_puzzle.h"
#include "core/unexploded_cow/rules/rules.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <set>

namespace gavestan::test {
namespace {

using bandida::Bandida;
/// Every way that the unseen cows could lie, of one position.
using Worlds = std::vector<bandida::State>;

Worlds worldsOf(const PlayedGame& game) {
    const bandida::Snapshot now = seenFrom<Bandida>(game, Viewpoint::allCardsUp()).now;
    std::vector<bandida::Cow> hidden;
    for (const bandida::Cow cow : bandida::allCows) {
        hidden.insert(hidden.end(), static_cast<std::size_t>(now.unseenCopies(cow)), cow);
    }
    Worlds worlds;
    do {
        bandida::State world;
        static_cast<bandida::Table&>(world) = now;
        auto cow = hidden.begin();
        for (const Seat seat : allSeats(2)) {
            while (world.unseen[seat].size() < now.unseen[seat].size()) {
                world.unseen[seat].push_back(*cow++);
            }
        }
        if (std::ranges::find(worlds, world) == worlds.end()) {
            worlds.push_back(world);
        }
    } while (std::ranges::next_permutation(hidden).found);
    return worlds;
}

// NOLINTBEGIN(misc-no-recursion): as deep as the game is long
/// After the move, the worlds part by the cow that is turned up, and the seat must win in each part.
/// Under weather, a win by getting there first does not count.
bool surelyWinsAfter(Seat seat, Worlds worlds, bandida::Move move) {
    std::map<bandida::Cow, Worlds> parts;
    for (bandida::State& world : worlds) {
        Bandida::apply(world, move, nullptr, IgnoreEvents{});
        parts[world.turnedUp].push_back(world);
    }
    return std::ranges::all_of(parts, [seat](const auto& part) {
        const bandida::State& any = part.second.front();
        if (any.isOver()) {
            const bool isOnTime =
                deciderBetween(any.ranchers[Seat{0}], any.ranchers[Seat{1}]) == bandida::Decider::Time;
            return hasWon(Bandida::standings(any), seat) && (any.rules.week.empty() || !isOnTime);
        }
        const auto moves = Bandida::legalMoves(any);
        const auto wins = [&](bandida::Move next) { return surelyWinsAfter(seat, part.second, next); };
        return Bandida::toMove(any) == seat ? std::ranges::any_of(moves, wins)
                                            : std::ranges::all_of(moves, wins);
    });
}
// NOLINTEND(misc-no-recursion)

void proveBandida(const PosedPuzzle& daily) {
    const Worlds worlds = worldsOf(daily.position());
    const auto moves = Bandida::legalMoves(worlds.front());
    QCOMPARE(moves.size(), 2);
    for (const bandida::Move move : moves) {
        const bool isRight = daily.puzzle.solution == std::vector{AnyMove(move)};
        QCOMPARE(surelyWinsAfter(solversSeat, worlds, move), isRight);
        QCOMPARE(surelyWinsAfter(Seat{1}, worlds, move), !isRight);
    }
}

/// Plays the challenge out by the real rules.
bool winsWith(const PosedPuzzle& daily, const std::vector<AnyMove>& cards) {
    PlayedGame game = daily.position();
    PerSeat<std::vector<AnyMove>> toPlay = daily.puzzle.shownCards;
    toPlay[solversSeat] = cards;
    while (game.toMove() && seenFrom<unexploded_cow::UnexplodedCow>(game).now.leader == solversSeat) {
        std::vector<AnyMove>& pile = toPlay[*game.toMove()];
        if (game.play(pile.empty() ? AnyMove(unexploded_cow::Move::Pass) : pile.back())) {
            throw std::logic_error("a card is not in its hand");
        }
        if (!pile.empty()) {
            pile.pop_back();
        }
    }
    // In the snow, a third card never reaches the pile.
    return toPlay[solversSeat].empty() && !game.toMove() && hasWon(game.standings(), solversSeat);
}

void proveUnexplodedCow(const PosedPuzzle& daily) {
    using namespace unexploded_cow;
    const Cards hand = knownCards(
        seenFrom<UnexplodedCow>(daily.position(), Viewpoint::of(solversSeat)).now.hands[solversSeat]);
    QCOMPARE(hand.size(), handSize);
    QCOMPARE_LT(std::ssize(daily.puzzle.solution), handSize);
    QVERIFY(winsWith(daily, daily.puzzle.solution));
    for (unsigned chosen = 1; chosen < 1U << unsigned{handSize}; ++chosen) {
        std::vector<AnyMove> cards;
        for (unsigned place = 0; const Card card : hand) {
            if ((chosen >> place++ & 1U) != 0) {
                cards.emplace_back(play(card));
            }
        }
        QCOMPARE(winsWith(daily, cards), std::ranges::is_permutation(cards, daily.puzzle.solution));
    }
}

} // namespace

class PuzzlesTest : public Suite {
    Q_OBJECT

private slots:
    void aYearOfThemEachHasOneRightAnswer() {
        std::set<DealNumber> deals;
        std::map<AnyMove, int> bandidaAnswers;
        for (QDate date(2027, 1, 1); date.year() == 2027 && !QTest::currentTestFailed();
             date = date.addDays(1)) {
            const PosedPuzzle daily(puzzleOn(date));
            QVERIFY(daily.position().toMove() == solversSeat);
            QVERIFY(deals.insert(daily.puzzle.deal).second);
            QCOMPARE(daily.puzzle.week.empty(), date.month() == 1);
            if (daily.kind == &bandida::kind()) {
                proveBandida(daily);
                ++bandidaAnswers[daily.puzzle.solution.front()];
            } else {
                proveUnexplodedCow(daily);
            }
        }
        QVERIFY2(bandidaAnswers.size() == 4, "no answer can be ruled out beforehand");
    }

    void theGamesTakeTurnsAndTheWeekGrowsHarder() {
        const QDate saturday(2027, 3, 20);
        QVERIFY(gradeOn(saturday) == Grade::Easy);
        QVERIFY(gradeOn(saturday.addDays(6)) == Grade::Hardest);
        for (int day = 1; day < 7; ++day) {
            QVERIFY(gradeOn(saturday.addDays(day)) >= gradeOn(saturday.addDays(day - 1)));
            QVERIFY(puzzleOn(saturday.addDays(day)).kind != puzzleOn(saturday.addDays(day - 1)).kind);
        }
    }

    /// Cousins must get the same puzzle on any system, and with any release.
    void aDaysPuzzleNeverChanges() {
        QStringList deals;
        for (QDate date(2027, 1, 26); date <= QDate(2027, 2, 6); date = date.addDays(1)) {
            deals.append(
                QString::number(static_cast<std::uint32_t>(PosedPuzzle(puzzleOn(date)).puzzle.deal)));
        }
        QCOMPARE(
            deals.join(u' '),
            "67351005 624995016 228442748 892616900 196379275 401653611 477943017 191796257 3782267 141215263 418494759 390996626");
    }
};

GAVESTAN_SUITE(puzzles, PuzzlesTest)

} // namespace gavestan::test

#include "puzzles_test.moc"
