#include "core/unexploded_cow/bots.h"

#include "core/unexploded_cow/bots/expert.h"
#include "core/unexploded_cow/bots/lookahead.h"
#include "core/unexploded_cow/bots/temperament.h"
#include "core/unexploded_cow/duel/response.h"
#include "core/unexploded_cow/sides/side_bots.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr int hardsDeals = 80;
constexpr HabitOdds hardExpects{0.4, 0.4, 0, 0.2, 0};

/// Biggest cards first, with no thought for anybody else's Bombs, and seldom for its own.
Move easyMove(const Snapshot& now, Random& random) {
    const Cards hand = knownCards(now.hands[now.turn]);
    const Cards pile = knownCards(now.piles[now.turn]);
    const Card next = std::ranges::max(hand, {}, [&](Card card) { return valueOf(card, now.today); });
    const Cards higher = joined(pile, {next});
    const bool isEnough = now.today != Weather::Rain &&
                          totalOf(pile, now.today) >= 16 - shorteningIn(now.today) && random.oneIn(3);
    const bool hoards = next == Card::Defuser && random.oneIn(2);
    const bool noticesItsFuse =
        isBomb(next) &&
        blowsUp(higher, burningFuse(liveBomb(Cards{next}, now.today), now.today), now.today) &&
        random.oneIn(4);
    const bool seesTheLightning = blowsUp(higher, burningFuse(std::nullopt, now.today), now.today);
    return !pile.empty() && (isEnough || hoards || noticesItsFuse || seesTheLightning) ? Move::Pass
                                                                                       : play(next);
}

Move firstStepOf(const Cards& toPlay, Random& random) {
    return toPlay.empty() ? Move::Pass : play(random.pick(toPlay));
}

Move mediumMove(const Snapshot& now, const Temperament& temperament, Random& random) {
    int rivalsCards = 0;
    for (const Seat seat : allSeats(now.seatCount)) {
        if (seat != now.turn) {
            rivalsCards += now.herders[seat].passed ? now.piles[seat].size() : mostCardsOnAPile(now.today);
        }
    }
    // Among two hands' worth of cards, a Bomb is likelier than not.
    const bool isAfraid = rivalsCards >= 2 * handSize && !temperament.hasCharacter();
    const FuseLength feared = isAfraid ? usualFuse(now.rules, now.today) : std::nullopt;
    const Cards pile = knownCards(now.piles[now.turn]);
    const Plan best = std::ranges::max(plansOf(now), {}, [&](const Plan& plan) {
        return temperament.allows(plan) ? meritOf(plan, feared, now.today) : -1;
    });
    return firstStepOf(*stillToPlay(best, pile), random);
}

/// As `easyMove`, until that would leave no plan that its temperament allows.
Move easyMoveWithin(const Temperament& temperament, const Snapshot& now, Random& random) {
    const Cards pile = knownCards(now.piles[now.turn]);
    const Move move = temperament.mayRestOn(pile) && random.oneIn(2) ? Move::Pass : easyMove(now, random);
    const auto fits = [&](const Plan& plan) {
        return temperament.allows(plan) &&
               (move == Move::Pass ? plan.pile.size() == pile.size()
                                   : stillToPlay(plan, pile)->contains(cardOf(move)));
    };
    const Plans& plans = plansOf(now);
    return std::ranges::any_of(plans, fits) ? move : mediumMove(now, temperament, random);
}

/// It counts the cards that have been turned up, but does not study its rivals.
Move hardMove(const View<UnexplodedCow>& view, const Temperament& temperament, Thinking& thinking) {
    Memory memory = recall(view);
    memory.past.clear();
    memory.unseen.forgetWhoHoldsWhat();
    const auto worth = [&](const Forecast& forecast) {
        double sum = forecast.wins[view.now.turn] * (view.now.today == Weather::Rainbow ? 2 : 1);
        for (const Card card : forecast.plan.kept) {
            sum += worthKeeping(card, memory.scene.weatherIn(1));
        }
        return temperament.allows(forecast.plan) ? sum : -1;
    };
    const auto forecasts = lookAhead(view.now, memory, hardExpects, hardsDeals, thinking);
    return firstStepOf(std::ranges::max(forecasts, {}, worth).toPlay, thinking.random);
}

} // namespace

Decision<Move> Bots::decide(const View<UnexplodedCow>& view, Level level, std::optional<Character> character,
                            Thinking& thinking) {
    const Temperament temperament(character, view.now);
    const bool isAlone = view.sides.empty();
    switch (level) {
    case Level::Easy: return {easyMoveWithin(temperament, view.now, thinking.random)};
    case Level::Medium:
        return {isAlone ? mediumMove(view.now, temperament, thinking.random)
                        : mediumMoveInSides(view.now, temperament, thinking.peers.allies)};
    case Level::Hard: return {(isAlone ? hardMove : hardMoveInSides)(view, temperament, thinking)};
    case Level::Expert: break;
    }
    if (!isAlone) {
        return expertDecisionInSides(view, thinking);
    }
    return duel::isADuel(view) ? duel::expertsResponse(view).decide(view.now, thinking.random)
                               : expertDecision(view, thinking);
}

Move Bots::gentle(const View<UnexplodedCow>& view, std::optional<Character> character) {
    const Snapshot& now = view.now;
    const Temperament temperament(character, now);
    const Cards pile = knownCards(now.piles[now.turn]);
    const Plan lowest = std::ranges::min(plansOf(now), {}, [&](const Plan& plan) {
        return std::pair(!temperament.allows(plan) || (plan.pile.empty() && now.mustPlay()),
                         plan.total + plan.pile.size());
    });
    const Cards toPlay = *stillToPlay(lowest, pile);
    return toPlay.empty() ? Move::Pass : play(toPlay.front());
}

Allowances Bots::allowances(int seatCount) {
    return allowancesAt(seatCount);
}

Move Bots::greedy(const View<UnexplodedCow>& view, Random& random) {
    return play(random.pick(knownCards(view.now.hands[view.now.turn])));
}

} // namespace gavestan::unexploded_cow
