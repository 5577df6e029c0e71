#pragma once

#include "core/game/strength.h"
#include "core/unexploded_cow/bots/plans.h"
#include "core/unexploded_cow/rules/position.h"

namespace gavestan::unexploded_cow {

/// The plans that the seat to move will hear of: of those that it can still follow, the ones that suit its
/// character best.
class Temperament {
public:
    Temperament(std::optional<Character> character, const Snapshot& now);

    bool hasCharacter() const { return m_character.has_value(); }
    bool allows(const Plan& plan) const;
    /// Whether it would as soon stop with this pile as add to it.
    bool mayRestOn(const Cards& pile) const;

private:
    int fitOf(const Plan& plan) const;
    bool isInCharacter(const Plan& plan) const;
    int highestTotal() const;

    std::optional<Character> m_character;
    const Snapshot& m_now;
    Cards m_pile;
    Cards m_hand;
    int m_bestFit = 0;
};

/// From four seats up everybody would stop at 13 or just under it, and tie. So the seat to move leaves all
/// but one of those two or three totals to the others, and which one is its own goes round with the lead.
bool isCrowded(int total, const Snapshot& now);

/// The shortest fuse that a rival of the seat to move could hold, or that a partner has played.
std::optional<Card> shortestUnseenBomb(const Snapshot& now);

Allowances allowancesAt(int seatCount);

} // namespace gavestan::unexploded_cow
