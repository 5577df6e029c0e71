#pragma once

#include "core/unexploded_cow/bots/plans.h"

#include <span>

namespace gavestan::unexploded_cow {

/// How some piles would stand at a showdown, under each Bomb that could be the shortest.
struct Showing {
    /// The four Bombs, shortest first, and then none.
    static constexpr std::size_t bombCases = 5;
    static constexpr std::int8_t nothingStands = -1;

    /// The case that the piles' own Bombs make.
    std::size_t bomb = bombCases - 1;
    /// The highest total that is left standing.
    std::array<std::int8_t, bombCases> highest{nothingStands, nothingStands, nothingStands, nothingStands,
                                               nothingStands};

    static Showing of(const Cards& pile, Weather today);

    Showing with(const Showing& more) const {
        Showing both{std::min(bomb, more.bomb)};
        for (std::size_t each = 0; each < bombCases; ++each) {
            both.highest[each] = std::max(highest[each], more.highest[each]);
        }
        return both;
    }
};

/// What comes of the piles that a side plans. Each is a chance.
struct Outcome {
    double wins = 0;
    double loses = 0;
    /// The planned Bomb blows up a partner who is not in the plan, and whose pile would have stood.
    double blowsUpAPartner = 0;
    /// A planned pile takes a win that such a partner would have had.
    double outdoesAPartner = 0;
};

/// Sums up many imagined showdowns, so that any of a side's thousands of plans can be tried against all at
/// once.
class ShowdownOdds {
public:
    /// `partners` are those of the side who are not in the plan.
    void add(const Showing& rivals, std::span<const Showing> partners, double weight);

    Outcome of(const Showing& planned) const;
    /// The chance that one of the planned piles, which has cards, blows up.
    double blowingUp(const Showing& pile, const Showing& planned) const;

private:
    /// From nothing up to four wet Bombs.
    static constexpr std::size_t totals = 42;
    using ByBomb = std::array<double, Showing::bombCases>;

    /// By the planned Bomb, then by the Bomb that burns, and then by the highest planned total under that.
    std::array<std::array<std::array<Outcome, totals>, Showing::bombCases>, Showing::bombCases> m_outcomes{};
    /// The chance of each Bomb to be the shortest of all but the planned ones.
    ByBomb m_othersBomb{};
};

} // namespace gavestan::unexploded_cow
