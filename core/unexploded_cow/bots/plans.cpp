#include "core/unexploded_cow/bots/plans.h"

namespace gavestan::unexploded_cow {
namespace {

/// `hand` is sorted.
Plans dividing(const Cards& hand, Weather weather) {
    Plans plans;
    for (unsigned played = 0; played < mostPlans; ++played) {
        Plan plan;
        for (unsigned bit = 1; const Card card : hand) {
            ((played & bit) != 0 ? plan.pile : plan.kept).push_back(card);
            bit <<= 1U;
        }
        plan.total = static_cast<std::uint8_t>(totalOf(plan.pile, weather));
        plan.bomb = liveBomb(plan.pile, weather);
        plan.isDoomed = isDoomed(plan.pile, weather);
        plan.hasDefuser = plan.pile.contains(Card::Defuser);
        if (plan.pile.size() <= mostCardsOnAPile(weather) &&
            std::ranges::find(plans, plan.pile, &Plan::pile) == plans.end()) {
            plans.push_back(plan);
        }
    }
    return plans;
}

std::vector<Plans> plansOfEveryHand(Weather weather) {
    std::vector<Plans> plans(cardSets);
    for (const Cards& hand : everyHand()) {
        plans[numberOfSet(hand)] = dividing(hand, weather);
    }
    return plans;
}

/// Each kind of day has its own, made when it first comes.
template <Weather Day>
const std::vector<Plans>& everyPlanIn() {
    static const std::vector<Plans> plans = plansOfEveryHand(Day);
    return plans;
}

} // namespace

std::vector<Cards> everyHand() {
    std::vector<Cards> hands{{}};
    for (int size = 0; size < handSize; ++size) {
        std::vector<Cards> longer;
        for (const Cards& hand : hands) {
            for (const Card card : allCards) {
                if (hand.empty() || card >= hand.back()) {
                    longer.push_back(joined(hand, {card}));
                }
            }
        }
        hands = longer;
    }
    return hands;
}

/// The combinatorial number system, with a missing card as a kind below all others.
std::size_t numberOfSet(const Cards& cards) {
    std::array<std::size_t, handSize> kinds{};
    std::ranges::transform(PackedCards(cards).sorted().unpacked(), kinds.end() - cards.size(),
                           [](Card card) { return static_cast<std::size_t>(card) + 1; });
    const auto [a, b, c, d] = kinds;
    return a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24;
}

const Plans& plansOf(const Cards& hand, Weather weather) {
    assert(hand.size() == handSize);
    using enum Weather;
    static constexpr std::array byWeather{everyPlanIn<Sun>,  everyPlanIn<Rain>, everyPlanIn<Heat>,
                                          everyPlanIn<Wind>, everyPlanIn<Snow>, everyPlanIn<Thunder>,
                                          everyPlanIn<Sun>};
    return byWeather[static_cast<std::size_t>(weather)]()[numberOfSet(hand)];
}

const Plans& plansOf(const Snapshot& now) {
    return plansOf(joined(knownCards(now.piles[now.turn]), knownCards(now.hands[now.turn])), now.today);
}

std::optional<Cards> stillToPlay(const Plan& plan, const Cards& pile) {
    Cards rest = plan.pile;
    for (const Card card : pile) {
        if (!rest.contains(card)) {
            return std::nullopt;
        }
        rest.removeOne(card);
    }
    return rest;
}

Plans plansOpenTo(Seat seat, const Snapshot& now) {
    const Cards pile = knownCards(now.piles[seat]);
    Plans open;
    for (const Plan& plan : plansOf(joined(pile, knownCards(now.hands[seat])), now.today)) {
        const bool fits = now.herders[seat].passed ? plan.pile.size() == pile.size()
                                                   : seat != now.leader || !plan.pile.empty();
        if (fits && stillToPlay(plan, pile)) {
            open.push_back(plan);
        }
    }
    return open;
}

double worthKeeping(Card card, Weather tomorrow) {
    if (const int value = valueOf(card, tomorrow); value > 0) {
        return 0.01 * (value - 5);
    }
    if (card != Card::Defuser) {
        return 0.01;
    }
    // Nothing blows up in the rain, and in the snow it would take one of two places.
    return tomorrow == Weather::Rain || tomorrow == Weather::Snow ? -0.02 : 0.08;
}

} // namespace gavestan::unexploded_cow
