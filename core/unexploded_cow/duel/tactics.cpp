#include "core/unexploded_cow/duel/tactics.h"

namespace gavestan::unexploded_cow::duel {
namespace {

/// Eight appeals multiplied together must fit a float.
constexpr float highestScore = 9;
constexpr float leastOdds = 1e-5F;

} // namespace

Tactics::Tactics(const TacticsNetwork& network, const Scene& scene, Seat seat) : m_role(roleOf(seat, scene)) {
    for (int ownCards = 0; ownCards < handSize; ++ownCards) {
        for (int line = 0; line <= ownCards; ++line) {
            TacticsNetwork::Outputs appeals = network(tacticsInputs(scene, seat, ownCards, line));
            for (float& appeal : appeals) {
                appeal = static_cast<float>(exponential(std::clamp(appeal, -highestScore, highestScore)));
            }
            for (int alike = 0; alike < lineCount; ++alike) {
                for (std::size_t trait = 0; lineAsSeen(alike, ownCards) == line && trait < appeals.size();
                     ++trait) {
                    m_appeals[trait][momentAt(ownCards, alike)] = appeals[trait];
                }
            }
        }
    }
}

Tactics::Appeals Tactics::appealsOf(const Hand& hand) const {
    Appeals appeals; // NOLINT(*-member-init): all of it is written below, and this is the hottest loop
    for (PileMask played = 0; played < splitCount; ++played) {
        PerMoment appeal = m_appeals[firstSizeTrait + static_cast<std::size_t>(sizeOf(played))];
        for (const std::uint8_t trait : hand.splits[played].traits) {
            for (std::size_t moment = 0; moment < appeal.size(); ++moment) {
                appeal[moment] *= m_appeals[trait][moment];
            }
        }
        appeals.own[played] = appeal;
    }
    appeals.onward = appeals.own;
    for (int place = 0; place < handSize; ++place) {
        for (PileMask longer = bitOf(place); longer < splitCount; longer = (longer + 1) | bitOf(place)) {
            const PerMoment more = appeals.onward[longer];
            PerMoment& sum = appeals.onward[longer ^ bitOf(place)];
            for (std::size_t moment = 0; moment < sum.size(); ++moment) {
                sum[moment] += more[moment];
            }
        }
    }
    return appeals;
}

Strategy Tactics::strategyFor(const Hand& hand) const {
    const Appeals appeals = appealsOf(hand);
    Strategy strategy{};
    for (PileMask played = 0; played < wholeHand; ++played) {
        const std::size_t first = momentAt(sizeOf(played), 0);
        PerAction<PerLine>& odds = strategy[played];
        if (isLegal(passing, played, m_role)) {
            std::copy_n(appeals.own[played].begin() + first, lineCount, odds[passing].begin());
        }
        PerLine sum = odds[passing];
        for (PileMask rest = wholeHand ^ played; rest != 0; rest &= rest - 1) {
            const int place = std::countr_zero(rest);
            const PerMoment& urge = m_appeals[firstCardTrait + static_cast<std::size_t>(hand.cards[place])];
            for (int line = 0; line < lineCount; ++line) {
                odds[place][line] = urge[first + line] * appeals.onward[played | bitOf(place)][first + line];
                sum[line] += odds[place][line];
            }
        }
        for (int action = 0; action <= passing; ++action) {
            const float least = isLegal(action, played, m_role) ? leastOdds : 0;
            for (int line = 0; line < lineCount; ++line) {
                odds[action][line] = odds[action][line] / sum[line] + least;
            }
        }
    }
    return strategy;
}

} // namespace gavestan::unexploded_cow::duel
