#pragma once

#include "core/unexploded_cow/bots/rival.h"

namespace gavestan::unexploded_cow {

/// One way that the cards which the seat to move cannot see could lie. Stirring it is the Metropolis
/// algorithm: swap two cards, and keep the swap as often as it fits the rivals' play as well as before.
class ImaginedDeal {
public:
    ImaginedDeal(const Snapshot& now, const Memory& memory, const HabitOdds& expected, Random& random);

    /// Of the next deal: the pile that each unseen seat ends the challenge with.
    PerSeat<Cards> nextPiles();

private:
    void dealOut(const UnseenCards& unseen);
    /// Offers a swap to half of the cards in the rivals' hands.
    void stir();
    Cards handOf(std::size_t rival) const;
    void trySwap(std::size_t inHand, std::size_t anywhere);

    std::vector<Rival> m_rivals;
    Random& m_random;
    /// Each rival's four, then the deck.
    std::vector<Card> m_cards;
    /// It has an entry for each card in a hand.
    std::vector<bool> m_isHeld;
    std::vector<std::size_t> m_heldPlaces;
    std::vector<std::size_t> m_loosePlaces;
    std::vector<double> m_fits;
    bool m_stirsOddPlaces = false;
};

inline bool isUnseen(Seat seat, const Snapshot& now) {
    return now.hands[seat].contains(std::nullopt) || now.piles[seat].contains(std::nullopt);
}

} // namespace gavestan::unexploded_cow
