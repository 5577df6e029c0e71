#pragma once

#include "core/unexploded_cow/duel/networks.h"

namespace gavestan::unexploded_cow::duel {

/// What a seat takes into the rest of the game. Its chance to win is its share of the two seats' worths.
class Worth {
public:
    struct ByOutcome {
        float won = 0;
        float lost = 0;
        float tied = -1;
    };

    Worth(const WorthNetwork& network, const Scene& scene, Seat seat);

    Role role() const { return m_role; }
    int bonus() const { return m_bonus; }
    const ByOutcome& after(const Split& split);

private:
    /// How a challenge may end.
    struct Outcome {
        /// If that ends the game.
        std::optional<float> finalWorth;
        /// The network's sums, short of the kept cards.
        WorthNetwork::Hidden sums{};
    };

    float worthOf(const Outcome& outcome, const WorthNetwork::Hidden& kept) const;
    std::span<const float> row(std::size_t input) const;

    const WorthNetwork& m_network;
    Role m_role;
    int m_bonus;
    /// Won, lost and tied.
    std::array<Outcome, 3> m_outcomes;
    /// For each set of kept cards. Those with no worth after a tie are not known yet.
    std::vector<ByOutcome> m_known = std::vector<ByOutcome>(cardSets);
};

/// What each pile of one hand would bring, added up over the hands that the rival may have.
class Payoffs {
public:
    Payoffs(const Hand& hand, Worth& own);

    /// `endings` may be scaled by how likely the rival is to have that hand.
    void meet(const Hand& rivals, const PerEnding& endings, Worth& rivalsWorth);

    /// How likely the rival is to play so that the pile is on this line.
    float odds(PileMask played, int line) const { return m_odds[line][sizeOf(played)]; }
    /// Those odds, times the chance to win the game with the pile.
    float gain(PileMask played, int line) const { return m_gains[line][played]; }

private:
    /// A pile as the showdown sees it.
    struct Standing {
        float total = 0;
        float fuse = 0;
        /// The total that no fuse may be under, which a Defuser makes 0.
        float exposed = 0;
    };

    static Standing standingOf(const Plan& plan, int bonus);

    Role m_role;
    // An array for each field, so that the sixteen piles are compared at once.
    PerSplit<float> m_totals{};
    PerSplit<float> m_fuses{};
    PerSplit<float> m_exposed{};
    PerSplit<float> m_won{};
    PerSplit<float> m_lost{};
    PerSplit<float> m_tied{};
    std::array<PerSplit<float>, lineCount> m_gains{};
    std::array<std::array<float, handSize + 1>, lineCount> m_odds{};
};

} // namespace gavestan::unexploded_cow::duel
