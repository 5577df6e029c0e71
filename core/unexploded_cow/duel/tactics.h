#pragma once

#include "core/unexploded_cow/duel/networks.h"

namespace gavestan::unexploded_cow::duel {

/// A number for each size of pile that leaves a choice, on each line.
using PerMoment = std::array<float, std::size_t{handSize} * lineCount>;

constexpr std::size_t momentAt(int ownCards, int line) {
    return static_cast<std::size_t>(ownCards) * lineCount + static_cast<std::size_t>(line);
}

/// How a network would play any hand in one seat of one scene. A pass appeals as much as the pile that it
/// leaves, and a card as much as all the piles that it leads to.
class Tactics {
public:
    struct Appeals {
        PerSplit<PerMoment> own;
        /// Added up over this pile and all that can follow it.
        PerSplit<PerMoment> onward;
    };

    Tactics(const TacticsNetwork& network, const Scene& scene, Seat seat);

    Appeals appealsOf(const Hand& hand) const;
    /// Every legal action has odds above 0.
    Strategy strategyFor(const Hand& hand) const;

private:
    std::array<PerMoment, duelTraitCount> m_appeals{};
    Role m_role;
};

} // namespace gavestan::unexploded_cow::duel
