#include "core/unexploded_cow/sides/side_bots.h"

#include "core/unexploded_cow/rules/pile.h"
#include "core/unexploded_cow/sides/race.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr int hardsDealsInSides = 24;
constexpr HabitOdds hardExpectsOfRivals{0.4, 0.4, 0, 0.2, 0};
constexpr int expertsDealsInSides = 500;
/// In challenges won: what an animal gives up to stay in character, now that a partner pays for it too.
constexpr double priceOfCharacter = 0.08;

/// What the rules of thumb go by.
struct Partners {
    /// Of the Bombs that they have played.
    FuseLength fuse;
    /// That, or a rival's likely one.
    FuseLength feared;
    /// The highest total under it that one of them can be counted on for.
    int safeTotal = -1;
    /// The highest total without a Defuser that one of them has, or is likely to reach.
    int exposedTotal = 0;
    /// The highest total that one of them has, and can no longer spoil.
    int settledTotal = -1;
};

Plan highestUnder(FuseLength fuse, Seat seat, const Snapshot& now) {
    return std::ranges::max(plansOpenTo(seat, now), {},
                            [&](const Plan& plan) { return meritOf(plan, fuse, now.today); });
}

Partners partnersIn(const Snapshot& now, const Seats& allies) {
    const Seats seats = now.rules.sides.partnersOf(now.turn);
    unsigned specialKinds = 0;
    for (const Seat seat : seats) {
        specialKinds |= PackedCards(knownCards(now.piles[seat])).specialKinds();
    }
    const FuseLength fuse = burningFuse(liveBomb(specialKinds, now.today), now.today);
    const FuseLength usual = usualFuse(now.rules, now.today);
    Partners partners{fuse, fuse && (!usual || fuse < usual) ? fuse : usual};

    for (const Seat seat : seats) {
        const Plan safe = highestUnder(partners.feared, seat, now);
        if ((allies.contains(seat) || now.herders[seat].passed) &&
            meritOf(safe, partners.feared, now.today) > 0) {
            partners.safeTotal = std::max<int>(partners.safeTotal, safe.total);
        }
        const Cards pile = knownCards(now.piles[seat]);
        if (pile.contains(Card::Defuser) ||
            (now.herders[seat].passed && !pile.empty() && !blowsUp(pile, partners.feared, now.today))) {
            partners.settledTotal = std::max(partners.settledTotal, totalOf(pile, now.today));
        }
        const Plan likely = allies.contains(seat) ? safe : highestUnder(fuse, seat, now);
        if (!likely.hasDefuser && !blowsUp(likely.pile, fuse, now.today)) {
            partners.exposedTotal = std::max<int>(partners.exposedTotal, likely.total);
        }
    }
    partners.safeTotal = std::max(partners.safeTotal, partners.settledTotal);
    return partners;
}

int mostThatARivalCouldMake(const Snapshot& now) {
    const int highestCard = now.today == Weather::Rain ? wetBombsValue : valueOf(Card::Eight, Weather::Sun);
    int cards = 0;
    for (const Seat rival : now.rules.sides.seatsOn(otherThan(now.rules.sides[now.turn]))) {
        cards = std::max(cards,
                         now.herders[rival].passed ? now.piles[rival].size() : mostCardsOnAPile(now.today));
    }
    return cards * highestCard;
}

} // namespace

/// Whoever has the best safe pile plays it, and the others try for more. One that cannot sheds its weak
/// cards. Before all that comes that its Bomb spares its partners.
Move mediumMoveInSides(const Snapshot& now, const Temperament& temperament, const Seats& allies) {
    const Partners partners = partnersIn(now, allies);
    const Cards pile = knownCards(now.piles[now.turn]);
    const bool isWon = partners.settledTotal > mostThatARivalCouldMake(now);
    const bool isTheSafeOne = highestUnder(partners.feared, now.turn, now).total >= partners.safeTotal;
    const Plan best = std::ranges::max(plansOpenTo(now.turn, now), {}, [&](const Plan& plan) {
        const std::optional<Card> bomb = liveBomb(*stillToPlay(plan, pile), now.today);
        const bool spares = !bomb || fuseOf(*bomb, now.today) >= partners.exposedTotal;
        const int merit = meritOf(plan, isTheSafeOne ? partners.feared : partners.fuse, now.today);
        const bool helps =
            !isWon && merit > 0 &&
            (plan.bomb || (plan.total >= partners.safeTotal && plan.total > partners.settledTotal));
        double kept = 0;
        for (const Card card : plan.kept) {
            kept += worthKeeping(card, Weather::Sun);
        }
        return std::tuple(spares, helps, helps && temperament.allows(plan), helps ? merit : kept);
    });
    return SidePlan{best, *stillToPlay(best, pile)}.firstMove();
}

/// It counts the cards that have been turned up, but does not study its rivals.
Move hardMoveInSides(const View<UnexplodedCow>& view, const Temperament& temperament, Thinking& thinking) {
    Memory memory = recall(view);
    memory.past.clear();
    memory.unseen.forgetWhoHoldsWhat();
    const double atStake =
        chanceInTheRace(view.now, view.now.turn, 1, 0, 1) - chanceInTheRace(view.now, view.now.turn, 0, 1, 1);
    const auto appeal = [&](const SidePlan& plan) {
        return plan.merit + (temperament.allows(plan.own) ? priceOfCharacter * atStake : 0);
    };
    return std::ranges::max(
               planForTheSide(view.now, memory, hardExpectsOfRivals, hardsDealsInSides, thinking), {}, appeal)
        .firstMove();
}

Decision<Move> expertDecisionInSides(const View<UnexplodedCow>& view, Thinking& thinking) {
    const std::vector<SidePlan> plans =
        planForTheSide(view.now, recall(view), expectedOfARivalSide, expertsDealsInSides, thinking);
    Decision<Move> decision{std::ranges::max(plans, {}, &SidePlan::merit).firstMove()};
    for (const AnyMove legal : view.legal) {
        Chance<Move>& chance = decision.chances.emplace_back(Chance<Move>{legal.as<Move>()});
        for (const SidePlan& plan : plans) {
            const bool fits =
                chance.move == Move::Pass ? plan.toPlay.empty() : plan.toPlay.contains(cardOf(chance.move));
            chance.toWin = std::max(chance.toWin, fits ? plan.toWin : 0);
        }
    }
    return decision;
}

} // namespace gavestan::unexploded_cow
