#include "core/bandida/puzzles.h"

#include "core/bandida/bots/habits.h"
#include "core/bandida/bots/situation.h"

namespace gavestan::bandida {
namespace {

/// How many cows are still to be won, with the one that is turned up.
struct Size {
    int fewest = 0;
    int most = 0;
};

constexpr std::array<Size, 4> sizeByGrade{{{2, 3}, {4, 4}, {5, 5}, {6, 7}}};
constexpr int mostFaceDown = 1;

/// It is drawn first, since some are far commoner than others, and a solver could otherwise guess.
enum class Twist : std::uint8_t { StealOrLeave, LassoAPlainCow, LetAFineCowGo };

Situation after(Situation situation, Move move) {
    situation.play(move);
    return situation;
}

/// The last way of settling a result that counts as a win.
using Margin = Decider;

// NOLINTBEGIN(misc-no-recursion): as deep as the game is long
/// Whatever the unseen cows are, and however the other seat plays.
bool isSureToWin(Seat seat, const Situation& situation, Margin margin = Margin::Time) {
    if (situation.awaitsCow()) {
        return std::ranges::all_of(allCows, [&](Cow cow) {
            if (situation.unseen(cow) == 0) {
                return true;
            }
            Situation revealed = situation;
            revealed.reveal(cow);
            return isSureToWin(seat, revealed, margin);
        });
    }
    const std::optional<Seat> mover = Bandida::toMove(situation.state());
    if (!mover) {
        const State& end = situation.state();
        return hasWon(Bandida::standings(end), seat) &&
               deciderBetween(end.ranchers[Seat{0}], end.ranchers[Seat{1}]) <= margin;
    }
    const auto moves = Bandida::legalMoves(situation.state());
    const auto wins = [&](Move move) { return isSureToWin(seat, after(situation, move), margin); };
    return mover == seat ? std::ranges::any_of(moves, wins) : std::ranges::all_of(moves, wins);
}
// NOLINTEND(misc-no-recursion)

/// What a player does who has just learnt the game: a lasso is for fine cows, so those are not risked.
Move obviousMove(const State& state) {
    const bool isFine = rankToday(state) != Cow::Ordinary;
    if (state.phase == Phase::ChallengeOrAllow) {
        return isFine ? Move::Challenge : Move::Allow;
    }
    return isFine && state.canChallenge(state.rival()) ? Move::Leave : Move::Steal;
}

/// With a lasso for each cow that the thief has left, to throw one is no twist.
std::optional<Twist> twistIn(const State& state) {
    if (state.phase == Phase::StealOrLeave) {
        return state.mustSteal ? std::nullopt : std::optional(Twist::StealOrLeave);
    }
    if (state.today == Weather::Snow) {
        return std::nullopt;
    }
    if (rankToday(state) != Cow::Ordinary) {
        return Twist::LetAFineCowGo;
    }
    return state.ranchers[solversSeat].lassos > state.cowsInPile(state.turn)
               ? std::nullopt
               : std::optional(Twist::LassoAPlainCow);
}

std::optional<Move> solutionOf(const State& state, Size size, Twist twist) {
    const Seat rival = nextSeat(solversSeat, 2);
    const int cows = 1 + state.cowsInPile(solversSeat) + state.cowsInPile(rival);
    if (Bandida::toMove(state) != solversSeat || twistIn(state) != twist || cows < size.fewest ||
        cows > size.most || state.unseen[solversSeat].size() + state.unseen[rival].size() > mostFaceDown) {
        return std::nullopt;
    }
    const Situation situation(Bandida::snapshot(state, Viewpoint::spectator()));
    const auto moves = Bandida::legalMoves(state);
    const Move obvious = obviousMove(state);
    const Move other = obvious == moves.front() ? moves.back() : moves.front();
    const auto isPuzzleIn = [&](const Situation& position, Margin margin) {
        return isSureToWin(rival, after(position, obvious), margin) &&
               isSureToWin(solversSeat, after(position, other), margin);
    };
    if (state.rules.week.empty()) {
        return isPuzzleIn(situation, Margin::Time) ? std::optional(other) : std::nullopt;
    }

    // It must turn on the weather, and not on who got there first.
    Snapshot sunny = Bandida::snapshot(state, Viewpoint::spectator());
    sunny.rules.week = {};
    sunny.today = Weather::Sun;
    return isPuzzleIn(situation, Margin::Cows) && !isPuzzleIn(Situation(sunny), Margin::Time)
               ? std::optional(other)
               : std::nullopt;
}

Twist drawTwist(Grade grade, Random& random) {
    // With six cows or more, no puzzle lassos a plain cow, and the search for one would not end.
    return grade == Grade::Hardest
               ? random.pick(std::array{Twist::StealOrLeave, Twist::LetAFineCowGo})
               : random.pick(std::array{Twist::StealOrLeave, Twist::LassoAPlainCow, Twist::LetAFineCowGo});
}

Puzzle makePuzzle(Grade grade, Sky sky, Random& random) {
    const Size size = sizeByGrade.at(static_cast<std::size_t>(grade));
    const Twist twist = drawTwist(grade, random);
    while (true) {
        Puzzle puzzle{Bandida::preset(Preset::Family, 2), 2,
                      static_cast<DealNumber>(random.below(highestDeal))};
        puzzle.week = sky == Sky::Changing ? shuffledWeek(puzzle.deal) : Week();
        Dealer dealer(puzzle.deal, {});
        State state = Bandida::start(puzzle.options, {.week = puzzle.week}, 2, firstSeat(puzzle.deal, 2),
                                     dealer, IgnoreEvents{});
        while (!state.isOver()) {
            if (const auto solution = solutionOf(state, size, twist)) {
                puzzle.solution.emplace_back(*solution);
                puzzle.today = state.today;
                return puzzle;
            }
            // Lassos are thrown sparingly, so that some are left for the end.
            const auto moves = Bandida::legalMoves(state);
            const Move move =
                random.oneIn(state.phase == Phase::ChallengeOrAllow ? 4 : 2) ? moves.front() : moves.back();
            puzzle.moves.emplace_back(move);
            Bandida::apply(state, move, dealer, IgnoreEvents{});
        }
    }
}

class BandidaPuzzles final : public PuzzleRules {
public:
    Puzzle make(Grade grade, Sky sky, Random& random) const override {
        return makePuzzle(grade, sky, random);
    }

    std::vector<AnyMove> answer(const Puzzle& /*puzzle*/, const AnyView& solvers) const override {
        const Situation situation(viewOf<Bandida>(solvers).now);
        for (const AnyMove move : solvers.legal) {
            if (isSureToWin(solversSeat, after(situation, move.as<Move>()))) {
                return {move};
            }
        }
        return {};
    }
};

} // namespace

const PuzzleRules& puzzles() {
    static const BandidaPuzzles instance;
    return instance;
}

} // namespace gavestan::bandida
