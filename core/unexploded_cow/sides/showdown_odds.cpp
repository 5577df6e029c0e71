#include "core/unexploded_cow/sides/showdown_odds.h"

#include "core/unexploded_cow/rules/pile.h"

namespace gavestan::unexploded_cow {

Showing Showing::of(const Cards& pile, Weather today) {
    Showing showing;
    for (std::size_t each = 0; each < bombCases && !pile.empty(); ++each) {
        const std::optional<Card> bomb = liveBomb(1U << each, today);
        if (bomb && pile.contains(*bomb)) {
            showing.bomb = std::min(showing.bomb, each);
        }
        if (!blowsUp(pile, burningFuse(bomb, today), today)) {
            showing.highest[each] = static_cast<std::int8_t>(totalOf(pile, today));
        }
    }
    return showing;
}

void ShowdownOdds::add(const Showing& rivals, std::span<const Showing> partners, double weight) {
    Showing ours;
    for (const Showing& partner : partners) {
        ours = ours.with(partner);
    }
    const std::size_t othersBomb = std::min(rivals.bomb, ours.bomb);
    m_othersBomb[othersBomb] += weight;

    for (std::size_t planned = 0; planned < Showing::bombCases; ++planned) {
        const std::size_t burning = std::min(planned, othersBomb);
        const bool harms = std::ranges::any_of(partners, [&](const Showing& partner) {
            return partner.highest[burning] < partner.highest[othersBomb];
        });
        const std::int8_t theirs = rivals.highest[burning];
        const std::int8_t partnersBest = ours.highest[burning];
        for (std::int8_t total = Showing::nothingStands; Outcome & outcome : m_outcomes[planned][burning]) {
            outcome.wins += std::max(total, partnersBest) > theirs ? weight : 0;
            outcome.loses += std::max(total, partnersBest) < theirs ? weight : 0;
            outcome.blowsUpAPartner += harms ? weight : 0;
            outcome.outdoesAPartner += partnersBest > theirs && total > partnersBest ? weight : 0;
            ++total;
        }
    }
}

Outcome ShowdownOdds::of(const Showing& planned) const {
    Outcome sum;
    for (std::size_t burning = 0; burning <= planned.bomb; ++burning) {
        const Outcome& part =
            m_outcomes[planned.bomb][burning]
                      [static_cast<std::size_t>(planned.highest[burning] - Showing::nothingStands)];
        sum = {sum.wins + part.wins, sum.loses + part.loses, sum.blowsUpAPartner + part.blowsUpAPartner,
               sum.outdoesAPartner + part.outdoesAPartner};
    }
    return sum;
}

double ShowdownOdds::blowingUp(const Showing& pile, const Showing& planned) const {
    double chance = 0;
    for (std::size_t others = 0; others < Showing::bombCases; ++others) {
        chance +=
            pile.highest[std::min(others, planned.bomb)] == Showing::nothingStands ? m_othersBomb[others] : 0;
    }
    return chance;
}

} // namespace gavestan::unexploded_cow
