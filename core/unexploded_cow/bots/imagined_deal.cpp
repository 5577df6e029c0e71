#include "core/unexploded_cow/bots/imagined_deal.h"

namespace gavestan::unexploded_cow {

ImaginedDeal::ImaginedDeal(const Snapshot& now, const Memory& memory, const HabitOdds& expected,
                           Random& random)
    : m_random(random) {
    for (const Seat seat : allSeats(now.seatCount)) {
        if (isUnseen(seat, now)) {
            m_rivals.emplace_back(seat, now, memory, expected, random);
        }
    }
    dealOut(memory.unseen);
    constexpr int dealsToSettle = 20;
    for (int settling = 0; settling < dealsToSettle; ++settling) {
        stir();
    }
}

PerSeat<Cards> ImaginedDeal::nextPiles() {
    stir();
    PerSeat<Cards> piles;
    for (std::size_t rival = 0; rival < m_rivals.size(); ++rival) {
        piles[m_rivals[rival].seat()] = m_rivals[rival].imaginePile(handOf(rival), m_random);
    }
    return piles;
}

void ImaginedDeal::dealOut(const UnseenCards& unseen) {
    auto held = unseen.held.listed();
    auto loose = unseen.loose.listed();
    m_random.shuffle(std::span<Card>(held));
    m_random.shuffle(std::span<Card>(loose));
    for (std::size_t rival = 0; rival < m_rivals.size(); ++rival) {
        for (int card = 0; card < handSize; ++card) {
            const bool isHeld = card < unseen.heldBy[m_rivals[rival].seat()];
            (isHeld ? m_heldPlaces : m_loosePlaces).push_back(m_cards.size());
            m_isHeld.push_back(isHeld);
            m_cards.push_back((isHeld ? held : loose).takeFirst());
        }
        m_fits.push_back(m_rivals[rival].fitOf(handOf(rival)));
    }
    for (const Card card : loose) {
        m_loosePlaces.push_back(m_cards.size());
        m_cards.push_back(card);
    }
}

void ImaginedDeal::stir() {
    m_stirsOddPlaces = !m_stirsOddPlaces;
    for (std::size_t place = m_stirsOddPlaces ? 1 : 0; place < m_isHeld.size(); place += 2) {
        const std::vector<std::size_t>& places = m_isHeld[place] ? m_heldPlaces : m_loosePlaces;
        trySwap(place, places[m_random.quicklyBelow(static_cast<int>(places.size()))]);
    }
}

Cards ImaginedDeal::handOf(std::size_t rival) const {
    const std::size_t first = rival * handSize;
    return {m_cards[first], m_cards[first + 1], m_cards[first + 2], m_cards[first + 3]};
}

void ImaginedDeal::trySwap(std::size_t inHand, std::size_t anywhere) {
    const std::size_t one = inHand / handSize;
    const std::size_t other = anywhere < m_isHeld.size() ? anywhere / handSize : one;
    std::swap(m_cards[inHand], m_cards[anywhere]);
    const double fitOfOne = m_rivals[one].fitOf(handOf(one));
    const double fitOfOther = other == one ? fitOfOne : m_rivals[other].fitOf(handOf(other));
    const double gain = fitOfOne / m_fits[one] * (other == one ? 1 : fitOfOther / m_fits[other]);
    if (m_random.fraction() < gain) {
        m_fits[one] = fitOfOne;
        m_fits[other] = fitOfOther;
    } else {
        std::swap(m_cards[inHand], m_cards[anywhere]);
    }
}

} // namespace gavestan::unexploded_cow
