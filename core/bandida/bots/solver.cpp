#include "core/bandida/bots/solver.h"

#include "core/bandida/bots/habits.h"
#include "core/bandida/bots/solved_positions.h"
#include "core/bandida/bots/sure_winner.h"

#include <memory>
#include <mutex>

namespace gavestan::bandida {
namespace {

constexpr int mostFaceDownInAnEndgame = 5;
/// With more, some weeks would take over a second.
constexpr int mostFaceDownUnderWeather = 8;
constexpr std::size_t mostEndgamePositions = 20'000;

struct TooLarge : std::exception {};

bool isDuel(const Table& table) {
    return table.seatCount == 2 && table.rules.lastCall;
}

void addTo(WinShares& sum, const WinShares& shares, double weight) {
    for (const Seat seat : allSeats(4)) {
        sum[seat] += weight * shares[seat];
    }
}

// NOLINTBEGIN(misc-no-recursion): as deep as the game is long

/// Expectimax, remembering each position at the start of a turn.
template <class Solved>
class Expectimax {
public:
    Expectimax(Solved& solved, std::size_t mostPositions, const Thinking& thinking)
        : m_solved(solved), m_mostPositions(mostPositions), m_thinking(thinking) {}

    std::vector<Chance<Move>> chances(const Situation& situation) {
        std::vector<Chance<Move>> chances;
        for (const Move move : Bandida::legalMoves(situation.state())) {
            chances.push_back({move, after(situation, move)[*Bandida::toMove(situation.state())]});
        }
        return chances;
    }

    WinShares shares(const Situation& situation) { return ofBestMove(situation); }

private:
    WinShares after(Situation situation, Move move) {
        situation.play(move);
        if (situation.state().isOver()) {
            return situation.result();
        }
        return situation.state().phase == Phase::StealOrLeave ? ofTurn(situation) : ofBestMove(situation);
    }

    WinShares ofTurn(const Situation& situation) {
        WinShares shares;
        if (const auto winner = sureWinner(situation)) {
            shares[*winner] = 1;
            return shares;
        }
        if (const auto known = m_solved.find(situation)) {
            return *known;
        }
        countPosition();
        if (situation.awaitsCow()) {
            for (const Cow cow : allCows) {
                if (situation.unseen(cow) > 0) {
                    Situation revealed = situation;
                    revealed.reveal(cow);
                    addTo(shares, ofBestMove(revealed),
                          static_cast<double>(situation.unseen(cow)) / situation.unseenCount());
                }
            }
        } else {
            shares = ofBestMove(situation);
        }
        // As stored, so that no answer depends on what had been solved before.
        return m_solved.add(situation, shares);
    }

    WinShares ofBestMove(const Situation& situation) {
        const State& state = situation.state();
        const Seat mover = *Bandida::toMove(state);
        const auto moves = Bandida::legalMoves(state);
        const WinShares first = after(situation, moves.front());
        // In a duel, leaving a cow that cannot be taken back only brings it later, which can lose a tie.
        // Under weather a later day may be a better one.
        const bool isSafeTheft =
            isDuel(state) && state.rules.week.empty() && !state.canChallenge(state.rival());
        if (moves.size() == 1 || isSafeTheft || first[mover] > 1 - rounding) {
            return first;
        }
        const WinShares second = after(situation, moves.back());
        if (std::abs(first[mover] - second[mover]) > rounding) {
            return first[mover] > second[mover] ? first : second;
        }
        return naturalMove(situation) == moves.front() ? first : second;
    }

    void countPosition() {
        if (++m_positions > m_mostPositions) {
            throw TooLarge();
        }
        if (m_positions % 256 == 0) {
            m_thinking.stopIfCancelled();
        }
    }

    Solved& m_solved;
    std::size_t m_positions = 0;
    std::size_t m_mostPositions;
    const Thinking& m_thinking;
};

// NOLINTEND(misc-no-recursion)

struct SharedDuels {
    explicit SharedDuels(const Week& days) : week(days) {}

    Week week;
    std::mutex solving;
    SolvedDuels solved;
};

/// Only the latest weeks are kept, since a shuffled one does not come again.
std::shared_ptr<SharedDuels> sharedDuels(const Week& week) {
    constexpr std::size_t weeksKept = 2;
    static std::mutex choosing;
    static std::vector<std::shared_ptr<SharedDuels>> latestLast;
    const std::scoped_lock lock(choosing);
    const auto known = std::ranges::find(latestLast, week, [](const auto& duels) { return duels->week; });
    auto duels = known != latestLast.end() ? *known : std::make_shared<SharedDuels>(week);
    std::erase(latestLast, duels);
    if (latestLast.size() == weeksKept) {
        latestLast.erase(latestLast.begin());
    }
    latestLast.push_back(duels);
    return duels;
}

/// `ask` is given the solver that suits the table.
template <class Result>
std::optional<Result> withSolver(const Situation& situation, const Thinking& thinking, const auto& ask) {
    if (isDuel(situation.state())) {
        const Week& week = situation.state().rules.week;
        if (!week.empty() && situation.faceDownCount() > mostFaceDownUnderWeather) {
            return std::nullopt;
        }
        const std::shared_ptr<SharedDuels> duels = sharedDuels(week);
        const std::scoped_lock lock(duels->solving);
        return ask(Expectimax(duels->solved, SIZE_MAX, thinking));
    }
    if (situation.faceDownCount() > mostFaceDownInAnEndgame) {
        return std::nullopt;
    }
    try {
        SolvedEndgames endgames;
        return ask(Expectimax(endgames, mostEndgamePositions, thinking));
    } catch (const TooLarge&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<std::vector<Chance<Move>>> solve(const Situation& situation, const Thinking& thinking) {
    return withSolver<std::vector<Chance<Move>>>(situation, thinking,
                                                 [&](auto solver) { return solver.chances(situation); });
}

std::optional<WinShares> solveShares(const Situation& situation, const Thinking& thinking) {
    return withSolver<WinShares>(situation, thinking, [&](auto solver) { return solver.shares(situation); });
}

} // namespace gavestan::bandida
