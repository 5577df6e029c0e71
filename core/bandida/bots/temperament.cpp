#include "core/bandida/bots/temperament.h"

#include "core/bandida/bots/habits.h"

namespace gavestan::bandida {
namespace {

/// For each kind of cow, how often the temperament decides: to take it if that is above 0, and not to if
/// below.
using Leanings = std::array<double, allCows.size()>;

struct Temperament {
    /// While the next seat has a lasso.
    Leanings toSteal;
    /// While it has no lasso to spare. One that counts the cows has none.
    std::optional<Leanings> toLasso;
};

constexpr PerCharacter<Temperament> temperaments{{
    {{-0.35, 0.85, 0.7}, Leanings{-0.5, -0.35, 0}},
    {{1, -0.6, -0.8}, Leanings{-0.5, -0.35, 0}},
    {{-0.9, -0.95, -1}, Leanings{-0.5, -0.2, 0}},
    {{-0.35, -0.3, -0.7}, Leanings{-1, -0.9, 1}},
    {{-0.6, -0.8, -0.9}, std::nullopt},
    {{-0.3, -0.2, -0.7}, Leanings{0.25, 1, 1}},
}};

// `tests/tools/bots characters` shows how level these make the six.
constexpr Allowances withTwoSeats{{{0.12, -0.12, 0.04, -0.06, -0.2, 0.14},
                                   {-0.1, -0.06, -0.04, 0.14, -0.6, 0.7},
                                   {-0.4, -0.18, -0.25, 0, -0.6, 0}}};
constexpr Allowances withMoreSeats{{{0.1, -0.12, 0.18, -0.12, -0.16, 0.06},
                                    {-0.2, -0.15, 0.46, -0.22, -0.3, 0.55},
                                    {-0.55, -0.36, 0, -0.2, -0.14, 0}}};

} // namespace

std::optional<Move> impulseOf(Character character, const Situation& situation, Random& random) {
    const State& state = situation.state();
    const Temperament& temperament = temperaments[numberOf(character)];
    const auto moves = Bandida::legalMoves(state);
    const bool isAnswering = state.phase == Phase::ChallengeOrAllow;
    // In snow and thunder, a theft is no bet on a lasso.
    const bool isABet =
        state.canChallenge(state.rival()) && state.today != Weather::Snow && state.today != Weather::Thunder;
    if (moves.size() == 1 || (isAnswering ? hasLassoToSpare(state) : !isABet)) {
        return std::nullopt;
    }
    const std::optional<Leanings> leanings = isAnswering ? temperament.toLasso : temperament.toSteal;
    if (!leanings) {
        return naturalMove(situation);
    }
    const double leaning = (*leanings)[static_cast<std::size_t>(rankToday(state))];
    if (random.fraction() >= std::abs(leaning)) {
        return std::nullopt;
    }
    return leaning > 0 ? moves.front() : moves.back();
}

Allowances allowancesAt(int seatCount) {
    return seatCount == 2 ? withTwoSeats : withMoreSeats;
}

} // namespace gavestan::bandida
