#include "core/unexploded_cow/bots/temperament.h"

#include "core/unexploded_cow/bots/habits.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr int daringTotal = 14;
constexpr int highestBluff = 10;
constexpr int decentTotal = 10;
constexpr int manyCards = 3;
constexpr int bigTable = 5;

// A row for each size of table. `tests/tools/bots characters` shows how level these make the six.
constexpr std::array<Allowances, mostSeats - 1> allowancesFromTwoSeats{{
    {{{-0.05, 0.05, 0.15, -0.5, 0, 0}, {0, 0, 0.45, -0.1, 0, 0}, {0, 0, 0, 0, 0, 0}}},
    {{{-0.05, 0.2, 0.15, -0.55, 0, 0}, {-0.05, 0.45, 0.6, -0.2, -0.2, 0}, {-0.7, -0.1, 0, -0.4, -0.4, -0.3}}},
    {{{-0.05, 0.2, 0.15, -0.65, -0.05, 0.05},
      {0, 0.2, 0.1, -0.25, -0.35, 0.3},
      {-0.6, -0.1, 0, -0.3, -0.3, -0.3}}},
    {{{0, 0.1, 0.1, -0.6, 0, 0.05}, {0.1, 0.25, 0.1, -0.2, -0.5, 0.05}, {0, 0, 0, -0.5, -0.3, 0}}},
    {{{0, 0, 0.1, -0.55, 0.05, 0}, {0, 0, 0.2, -0.05, 0, 0}, {-0.3, 0, 0, -0.5, 0, 0}}},
}};

/// Not with cards that are too good to waste: a Defuser, or a 13 that it could play.
bool wouldBluffWith(const Cards& hand, const Snapshot& now) {
    const int best = fuseOf(Card::Bomb13, now.today);
    return !hand.contains(Card::Defuser) &&
           (isCrowded(best, now) || std::ranges::count(plansOf(now), best, &Plan::total) == 0);
}

bool isRivalNearlyHome(const Snapshot& now) {
    return std::ranges::any_of(allSeats(now.seatCount), [&](Seat seat) {
        return !now.rules.sides.areTogether(seat, now.turn) && now.cowsStillNeededBy(seat) == 1;
    });
}

} // namespace

Temperament::Temperament(std::optional<Character> character, const Snapshot& now)
    : m_character(character),
      m_now(now),
      m_pile(knownCards(now.piles[now.turn])),
      m_hand(joined(m_pile, knownCards(now.hands[now.turn]))) {
    for (const Plan& plan : plansOf(now)) {
        m_bestFit = std::max(m_bestFit, stillToPlay(plan, m_pile) ? fitOf(plan) : 0);
    }
}

bool Temperament::allows(const Plan& plan) const {
    return stillToPlay(plan, m_pile) && fitOf(plan) == m_bestFit;
}

bool Temperament::mayRestOn(const Cards& pile) const {
    return m_character && pile.size() == 2 &&
           totalOf(pile, m_now.today) >= decentTotal - shorteningIn(m_now.today);
}

/// In order of weight: it is in character, it is not too high, and it is unlikely to tie.
int Temperament::fitOf(const Plan& plan) const {
    if (!m_character || plan.pile.empty() || plan.isDoomed) {
        return 0;
    }
    const bool isLowEnough = plan.hasDefuser || !usualFuse(m_now.rules, m_now.today) ||
                             plan.total <= highestTotal() - shorteningIn(m_now.today);
    return (isInCharacter(plan) ? 4 : 0) + (isLowEnough ? 2 : 0) + (isCrowded(plan.total, m_now) ? 0 : 1);
}

bool Temperament::isInCharacter(const Plan& plan) const {
    const int total = plan.total + shorteningIn(m_now.today);
    const bool hasManyCards = plan.pile.size() >= std::min(manyCards, mostCardsOnAPile(m_now.today));
    switch (*m_character) {
    case Character::Kakoli: return total >= daringTotal;
    case Character::Bozbozi: return wouldBluffWith(m_hand, m_now) && hasManyCards && total <= highestBluff;
    case Character::Makhmal: return hasManyCards;
    case Character::Hapoo:
        if (isRivalNearlyHome(m_now)) {
            return plan.bomb.has_value();
        }
        return m_now.cowsStillNeededBy(m_now.turn) > 1 && !m_hand.contains(Card::Defuser) &&
               liveBomb(plan.kept, m_now.today);
    case Character::Pashmak:
    case Character::Noktala: break;
    }
    return false;
}

/// On a day when the fuses are as they are printed.
int Temperament::highestTotal() const {
    constexpr int anyTotal = 32;
    const bool isBig = m_now.seatCount >= bigTable;
    switch (*m_character) {
    case Character::Kakoli: return m_now.seatCount > 3 ? 15 : anyTotal;
    case Character::Bozbozi: return isBig ? 13 : 14;
    case Character::Pashmak: return 12;
    case Character::Makhmal: return 13;
    case Character::Hapoo: return isBig ? 13 : 15;
    case Character::Noktala: break;
    }
    const std::optional<Card> bomb = shortestUnseenBomb(m_now);
    return bomb ? fuseOf(*bomb, Weather::Sun) : anyTotal;
}

bool isCrowded(int total, const Snapshot& now) {
    const int crowdedTotals = std::clamp(now.seatCount - 2, 1, 3);
    const FuseLength usual = usualFuse(now.rules, now.today);
    const int below = usual.value_or(-1) - total;
    const int afterTheLeader = (numberOf(now.turn) - numberOf(now.leader) + now.seatCount) % now.seatCount;
    return below >= 0 && below < crowdedTotals && (total + afterTheLeader) % crowdedTotals != 0;
}

std::optional<Card> shortestUnseenBomb(const Snapshot& now) {
    const auto isInAHand = [&](Card card) {
        return std::ranges::any_of(now.rules.sides.partyOf(now.turn),
                                   [&](Seat seat) { return now.hands[seat].contains(card); });
    };
    for (const Card card : allCards) {
        if (now.rules.specials && isBomb(card) && !now.used.contains(card) && !isInAHand(card) &&
            !now.piles[now.turn].contains(card)) {
            return card;
        }
    }
    return std::nullopt;
}

Allowances allowancesAt(int seatCount) {
    return allowancesFromTwoSeats.at(static_cast<std::size_t>(seatCount - 2));
}

} // namespace gavestan::unexploded_cow
