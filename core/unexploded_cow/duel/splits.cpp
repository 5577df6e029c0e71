#include "core/unexploded_cow/duel/splits.h"

#include <utility>
#include <vector>

namespace gavestan::unexploded_cow::duel {
namespace {

Hand splitUp(const Cards& cards) {
    Hand hand{cards, {}, {}};
    const Plans& plans = plansOf(cards, Weather::Sun);
    std::array<bool, mostPlans> isTaken{};
    for (PileMask played = 0; played < splitCount; ++played) {
        Cards pile;
        for (int place = 0; place < handSize; ++place) {
            if ((played & bitOf(place)) != 0) {
                pile.push_back(cards[place]);
            }
        }
        const Plan* plan = std::ranges::find(plans, pile, &Plan::pile);
        const auto place = static_cast<std::uint8_t>(plan - plans.begin());
        hand.pileSets[played] = static_cast<std::uint16_t>(numberOfSet(pile));
        hand.splits[played] = {*plan, traitsOf(*plan), static_cast<std::uint16_t>(numberOfSet(plan->kept)),
                               std::exchange(isTaken[place], true) ? std::nullopt : std::optional(place)};
    }
    return hand;
}

struct Hands {
    std::vector<Hand> all;
    std::vector<std::size_t> placeOfSet = std::vector<std::size_t>(cardSets);
};

const Hands& hands() {
    static const Hands listed = [] {
        Hands found;
        for (const Cards& cards : everyHand()) {
            const auto isDealt = [&](Card card) {
                return std::ranges::count(cards, card) <= copiesOf(card, true);
            };
            if (std::ranges::all_of(cards, isDealt)) {
                found.placeOfSet[numberOfSet(cards)] = found.all.size();
                found.all.push_back(splitUp(cards));
            }
        }
        return found;
    }();
    return listed;
}

} // namespace

PileMask Hand::splitWith(const Cards& pile) const {
    return static_cast<PileMask>(std::ranges::find(pileSets, numberOfSet(pile)) - pileSets.begin());
}

std::span<const Hand> allHands() {
    return hands().all;
}

const Hand& handOf(const Cards& cards) {
    return hands().all[hands().placeOfSet[numberOfSet(cards)]];
}

} // namespace gavestan::unexploded_cow::duel
