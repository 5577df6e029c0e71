#include "core/unexploded_cow/bots/bots.h"

#include "core/unexploded_cow/bots/expert.h"
#include "core/unexploded_cow/bots/lookahead.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr int hardsDeals = 80;
constexpr HabitOdds hardExpects{0.4, 0.4, 0, 0.2, 0};

/// Biggest cards first, with no thought for anybody else's Bombs, and seldom for its own.
Move easyMove(const Snapshot& now, Random& random) {
    const Cards hand = knownCards(now.hands[now.turn]);
    const Cards pile = knownCards(now.piles[now.turn]);
    const Card next = std::ranges::max(hand, {}, valueOf);
    const bool isEnough = totalOf(pile) >= 16 && random.oneIn(3);
    const bool hoards = next == Card::Defuser && random.oneIn(2);
    const bool noticesItsFuse = blowsUp(joined(pile, {next}), shortestFuse({next})) && random.oneIn(4);
    return !pile.empty() && (isEnough || hoards || noticesItsFuse) ? Move::Pass : play(next);
}

Move firstStepOf(const Cards& toPlay, Random& random) {
    return toPlay.empty() ? Move::Pass : play(random.pick(toPlay));
}

Move mediumMove(const Snapshot& now, Random& random) {
    int rivalsCards = 0;
    for (const Seat seat : allSeats(now.seatCount)) {
        if (seat != now.turn) {
            rivalsCards += now.herders[seat].passed ? now.piles[seat].size() : handSize;
        }
    }
    // Among two hands' worth of cards, a Bomb is likelier than not.
    const auto feared =
        now.rules.specials && rivalsCards >= 2 * handSize ? std::optional(usualBomb) : std::nullopt;
    const Cards pile = knownCards(now.piles[now.turn]);
    const Plan best =
        std::ranges::max(plansOf(joined(pile, knownCards(now.hands[now.turn]))), {}, [&](const Plan& plan) {
            return stillToPlay(plan, pile) ? meritOf(plan, feared) : -1;
        });
    return firstStepOf(*stillToPlay(best, pile), random);
}

/// What a card is worth in the next challenge, beside the one that would be drawn in its place.
double worthKeeping(Card card) {
    if (isNumber(card)) {
        return 0.01 * (valueOf(card) - 5);
    }
    return card == Card::Defuser ? 0.08 : 0.01;
}

/// It counts the cards that have been turned up, but does not study its rivals.
Move hardMove(const View<UnexplodedCow>& view, Thinking& thinking) {
    Memory memory = recall(view);
    memory.past.clear();
    memory.unseen.forgetWhoHoldsWhat();
    const auto worth = [&](const Forecast& forecast) {
        double sum = forecast.wins[view.now.turn];
        for (const Card card : forecast.plan.kept) {
            sum += worthKeeping(card);
        }
        return sum;
    };
    const auto forecasts = lookAhead(view.now, memory, hardExpects, hardsDeals, thinking);
    return firstStepOf(std::ranges::max(forecasts, {}, worth).toPlay, thinking.random);
}

} // namespace

Decision<Move> Bots::decide(const View<UnexplodedCow>& view, Level level, Thinking& thinking) {
    switch (level) {
    case Level::Easy: return {easyMove(view.now, thinking.random)};
    case Level::Medium: return {mediumMove(view.now, thinking.random)};
    case Level::Hard: return {hardMove(view, thinking)};
    case Level::Expert: break;
    }
    return expertDecision(view, thinking);
}

Move Bots::greedy(const View<UnexplodedCow>& view, Random& random) {
    return play(random.pick(knownCards(view.now.hands[view.now.turn])));
}

} // namespace gavestan::unexploded_cow
