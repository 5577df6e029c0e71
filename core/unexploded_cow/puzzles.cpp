#include "core/unexploded_cow/puzzles.h"

#include "core/unexploded_cow/bots/plans.h"
#include "core/unexploded_cow/rules.h"
#include "core/unexploded_cow/showdown.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr std::array seatsByGrade{2, 3, 4, 5};

bool isSolversMatchPoint(const State& state) {
    return !state.isOver && state.leader == solversSeat && state.mustPlay() &&
           state.herders[solversSeat].collected + 1 == state.rules.cowsToWin;
}

/// A pile that a sensible rival might play: it has two cards or more, and does not blow itself up. Any two
/// cards will do for that.
Cards rivalsPile(const Cards& hand, Random& random) {
    Plans sensible;
    std::ranges::copy_if(plansOf(hand), std::back_inserter(sensible), [](const Plan& plan) {
        return plan.pile.size() >= 2 && !blowsUp(plan.pile, plan.bomb);
    });
    return random.pick(sensible).pile;
}

std::optional<Plan> onlyWinningPlan(const State& state, PerSeat<Cards> piles) {
    Plans winning;
    for (const Plan& plan : plansOf(state.hands[solversSeat])) {
        piles[solversSeat] = plan.pile;
        IgnoreEvents unheard;
        if (showdown(piles, allSeats(state.seatCount), state.rules.headStart, unheard) == solversSeat) {
            winning.push_back(plan);
        }
    }
    return winning.size() == 1 ? std::optional(winning.front()) : std::nullopt;
}

/// The first two grades are sums under a rival's fuse. The third needs a special card, and the last a Bomb
/// that brings down a higher pile.
bool suits(const Plan& solution, Grade grade) {
    const bool hasSpecial = solution.bomb || solution.hasDefuser;
    switch (grade) {
    case Grade::Easy: return !hasSpecial && solution.pile.size() == 2;
    case Grade::Medium: return !hasSpecial && solution.pile.size() >= 2;
    case Grade::Hard: return hasSpecial;
    case Grade::Hardest: break;
    }
    return solution.bomb && !solution.hasDefuser;
}

/// Tries some piles for the rivals, and fills in the puzzle if one set of them makes it.
bool findPiles(Puzzle& puzzle, const State& state, Grade grade, Random& random) {
    constexpr int tries = 40;
    for (int attempt = 0; attempt < tries; ++attempt) {
        PerSeat<Cards> piles;
        for (const Seat seat : allSeats(state.seatCount)) {
            piles[seat] = seat == solversSeat ? Cards() : rivalsPile(state.hands[seat], random);
        }
        const std::optional<Plan> solution = onlyWinningPlan(state, piles);
        if (solution && !solution->kept.empty() && suits(*solution, grade)) {
            piles[solversSeat] = solution->pile;
            for (const Seat seat : allSeats(state.seatCount)) {
                for (const Card card : piles[seat]) {
                    (seat == solversSeat ? puzzle.solution : puzzle.shownCards[seat])
                        .emplace_back(play(card));
                }
            }
            return true;
        }
    }
    return false;
}

} // namespace

Puzzle makePuzzle(Grade grade, Random& random) {
    const int seats = seatsByGrade.at(static_cast<std::size_t>(grade));
    while (true) {
        Puzzle puzzle{UnexplodedCow::preset(Preset::Family, seats), seats,
                      static_cast<DealNumber>(random.below(highestDeal))};
        Dealer dealer(puzzle.deal, {});
        State state = UnexplodedCow::start(puzzle.options, {}, seats, firstSeat(puzzle.deal, seats), dealer,
                                           IgnoreEvents{});
        while (!state.isOver && !isSolversMatchPoint(state)) {
            const Move move = random.pick(UnexplodedCow::legalMoves(state));
            puzzle.moves.emplace_back(move);
            UnexplodedCow::apply(state, move, dealer, IgnoreEvents{});
        }
        if (!state.isOver && findPiles(puzzle, state, grade, random)) {
            return puzzle;
        }
    }
}

} // namespace gavestan::unexploded_cow
