#include "core/game/dealer.h"

#include "core/game/random.h"

#include <utility>

namespace gavestan {
namespace {

// Changing these changes the cards that every deal number gives.
constexpr std::uint64_t shuffleStream = 1;
constexpr std::uint64_t firstSeatStream = 2;
constexpr std::uint64_t weekStream = 3;

} // namespace

Deck shuffled(Deck cards, DealNumber deal, std::size_t shuffle) {
    std::ranges::sort(cards);
    Random{shuffleStream, static_cast<std::uint64_t>(deal), shuffle}.shuffle(std::span(cards));
    return cards;
}

Seat firstSeat(DealNumber deal, int seatCount) {
    return seatAt(Random{firstSeatStream, static_cast<std::uint64_t>(deal)}.below(seatCount));
}

Week shuffledWeek(DealNumber deal) {
    Week week;
    for (const Weather weather : allWeathers) {
        week.push_back(weather);
    }
    Random{weekStream, static_cast<std::uint64_t>(deal)}.shuffle(std::span<Weather>(week));
    return week;
}

Dealer::Dealer(DealNumber deal, std::vector<Deck> prepared) : m_deal(deal), m_prepared(std::move(prepared)) {}

const Deck& Dealer::shuffle(const Deck& cards) {
    const std::size_t number = m_decks.size();
    if (number < m_prepared.size()) {
        if (std::ranges::is_permutation(m_prepared[number], cards)) {
            return m_decks.emplace_back(m_prepared[number]);
        }
        m_wrongDeck = m_wrongDeck.value_or(number);
    }
    return m_decks.emplace_back(shuffled(cards, m_deal, number));
}

} // namespace gavestan
