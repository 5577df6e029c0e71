#include "core/unexploded_cow/bots/lookahead.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr int dealsToSettle = 20;

/// One way that the unseen cards could lie. Stirring it is the Metropolis algorithm: swap two cards, and
/// keep the swap as often as it fits the rivals' play as well as before.
class ImaginedDeal {
public:
    ImaginedDeal(std::vector<Rival> rivals, const UnseenCards& unseen, Random& random)
        : m_rivals(std::move(rivals)), m_random(random) {
        auto held = unseen.held.listed();
        auto loose = unseen.loose.listed();
        random.shuffle(std::span<Card>(held));
        random.shuffle(std::span<Card>(loose));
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

    /// Offers a swap to half of the cards in the rivals' hands.
    void stir() {
        m_stirsOddPlaces = !m_stirsOddPlaces;
        for (std::size_t place = m_stirsOddPlaces ? 1 : 0; place < m_isHeld.size(); place += 2) {
            const std::vector<std::size_t>& places = m_isHeld[place] ? m_heldPlaces : m_loosePlaces;
            trySwap(place, places[m_random.quicklyBelow(static_cast<int>(places.size()))]);
        }
    }

    PerSeat<Cards> imaginePiles() {
        PerSeat<Cards> piles;
        for (std::size_t rival = 0; rival < m_rivals.size(); ++rival) {
            piles[m_rivals[rival].seat()] = m_rivals[rival].imaginePile(handOf(rival), m_random);
        }
        return piles;
    }

private:
    Cards handOf(std::size_t rival) const {
        const std::size_t first = rival * handSize;
        return {m_cards[first], m_cards[first + 1], m_cards[first + 2], m_cards[first + 3]};
    }

    void trySwap(std::size_t inHand, std::size_t anywhere) {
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

std::vector<Forecast> openPlans(const Snapshot& now) {
    const Cards pile = knownCards(now.piles[now.turn]);
    std::vector<Forecast> forecasts;
    for (const Plan& plan : plansOf(now)) {
        const std::optional<Cards> toPlay = stillToPlay(plan, pile);
        if (toPlay && !(toPlay->empty() && now.mustPlay())) {
            forecasts.push_back({plan, *toPlay});
        }
    }
    return forecasts;
}

} // namespace

std::vector<Forecast> lookAhead(const Snapshot& now, const Memory& memory, const HabitOdds& expected,
                                int deals, Thinking& thinking) {
    const Seats& seats = allSeats(now.seatCount);
    std::vector<Rival> rivals;
    for (const Seat seat : seats) {
        if (seat != now.turn) {
            rivals.emplace_back(seat, now, memory, expected, thinking.random);
        }
    }
    ImaginedDeal deal(std::move(rivals), memory.unseen, thinking.random);
    for (int settling = 0; settling < dealsToSettle; ++settling) {
        deal.stir();
    }

    std::vector<Forecast> forecasts = openPlans(now);
    IgnoreEvents unheard;
    for (int tried = 0; tried < deals; ++tried) {
        thinking.stopIfCancelled();
        deal.stir();
        PerSeat<Cards> piles = deal.imaginePiles();
        unsigned rivalsSpecials = 0;
        for (const Seat seat : seats) {
            rivalsSpecials |= PackedCards(piles[seat]).specialKinds();
        }
        for (Forecast& forecast : forecasts) {
            const Cards& pile = forecast.plan.pile;
            const FuseLength fuse = burningFuse(
                liveBomb(rivalsSpecials | PackedCards(pile).specialKinds(), now.today), now.today);
            forecast.blowsUp += blowsUp(pile, fuse, now.today) ? 1.0 / deals : 0;
            piles[now.turn] = pile;
            if (const auto winner = showdown(piles, seats, now.rules.headStart, now.today, unheard)) {
                forecast.wins[*winner] += 1.0 / deals;
            }
        }
    }
    return forecasts;
}

} // namespace gavestan::unexploded_cow
