#pragma once

#include "core/unexploded_cow/duel/tactics.h"
#include "core/unexploded_cow/trainer/learner.h"

namespace gavestan::unexploded_cow::duel {

/// Turns wishes about the actions of hands, in one seat of one scene, into wishes about the network's
/// outputs.
class TacticsWishes {
public:
    /// `rises` says how much the logarithm of each action's appeal should rise.
    void add(const Tactics& tactics, const Hand& hand, const Strategy& rises) {
        const Tactics::Appeals appeals = tactics.appealsOf(hand);
        PerSplit<PerMoment> shares{};
        for (PileMask played = 0; played < wholeHand; ++played) {
            const std::size_t first = momentAt(sizeOf(played), 0);
            for (PileMask rest = wholeHand ^ played; rest != 0; rest &= rest - 1) {
                const int place = std::countr_zero(rest);
                const PileMask longer = played | bitOf(place);
                PerMoment& card = m_rises[firstCardTrait + static_cast<std::size_t>(hand.cards[place])];
                for (int line = 0; line < lineCount; ++line) {
                    card[first + line] += rises[played][place][line];
                    shares[longer][first + line] +=
                        rises[played][place][line] / appeals.onward[longer][first + line];
                }
            }
        }
        for (int place = 0; place < handSize; ++place) {
            for (PileMask longer = bitOf(place); longer < splitCount; longer = (longer + 1) | bitOf(place)) {
                addTo(shares[longer], shares[longer ^ bitOf(place)]);
            }
        }
        for (PileMask played = 0; played < splitCount; ++played) {
            PerMoment rise{};
            std::ranges::transform(shares[played], appeals.own[played], rise.begin(), std::multiplies());
            for (int line = 0; played != wholeHand && line < lineCount; ++line) {
                rise[momentAt(sizeOf(played), line)] += rises[played][passing][line];
            }
            addTo(m_rises[firstSizeTrait + static_cast<std::size_t>(sizeOf(played))], rise);
            for (const std::uint8_t trait : hand.splits[played].traits) {
                addTo(m_rises[trait], rise);
            }
        }
    }

    void tell(test::Learner<TacticsNetwork>& learner, const TacticsNetwork& network, const Scene& scene,
              Seat seat) const {
        for (int ownCards = 0; ownCards < handSize; ++ownCards) {
            std::array<TacticsNetwork::Outputs, lineCount> rises{};
            for (std::size_t trait = 0; trait < duelTraitCount; ++trait) {
                for (int line = 0; line < lineCount; ++line) {
                    rises[lineAsSeen(line, ownCards)][trait] += m_rises[trait][momentAt(ownCards, line)];
                }
            }
            for (int line = 0; line <= ownCards; ++line) {
                const TacticsNetwork::Inputs inputs = tacticsInputs(scene, seat, ownCards, line);
                const TacticsNetwork::Outputs scores = network(inputs);
                for (std::size_t trait = 0; trait < duelTraitCount; ++trait) {
                    rises[line][trait] -=
                        restraint * (scores[trait] - std::clamp(scores[trait], -highScore, highScore));
                }
                learner.wish(inputs, rises[line]);
            }
        }
    }

private:
    // A score that `Tactics` cuts off would go on rising, so it is pulled back before that.
    static constexpr float highScore = 8;
    static constexpr float restraint = 0.002F;

    static void addTo(PerMoment& sum, PerMoment more) {
        std::ranges::transform(sum, more, sum.begin(), std::plus());
    }

    std::array<PerMoment, duelTraitCount> m_rises{};
};

} // namespace gavestan::unexploded_cow::duel
