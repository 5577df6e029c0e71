#pragma once

#include "core/game/code.h"
#include "core/game/seat.h"
#include "core/game/weather.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace gavestan {

enum class DealNumber : std::uint32_t {};

inline constexpr int highestDeal = 999'999'999;

/// The result of one shuffle, top card first.
using Deck = std::vector<AnyCard>;

/// Shuffle number `shuffle` (from 0) of a deal. The order in which `cards` come makes no difference.
Deck shuffled(Deck cards, DealNumber deal, std::size_t shuffle);

Seat firstSeat(DealNumber deal, int seatCount);
/// Each kind of day, once.
Week shuffledWeek(DealNumber deal);

/// Answers a game's requests for a shuffle: from the prepared decks while they last, then from the
/// deal number.
class Dealer {
public:
    Dealer(DealNumber deal, std::vector<Deck> prepared);

    template <class Card>
    void operator()(std::span<Card> cards) {
        Deck deck(cards.size());
        std::ranges::transform(cards, deck.begin(), [](Card card) { return AnyCard(card); });
        std::ranges::transform(shuffle(deck), cards.begin(), [](AnyCard card) { return card.as<Card>(); });
    }

    /// Every shuffle that has happened.
    const std::vector<Deck>& decks() const { return m_decks; }

    /// The first prepared deck that did not hold the cards to be shuffled, and was passed over.
    std::optional<std::size_t> wrongDeck() const { return m_wrongDeck; }

    /// Counting from the first shuffle, as the constructor's do.
    void prepare(std::vector<Deck> decks) { m_prepared = std::move(decks); }

private:
    const Deck& shuffle(const Deck& cards);

    DealNumber m_deal;
    std::vector<Deck> m_prepared;
    std::vector<Deck> m_decks;
    std::optional<std::size_t> m_wrongDeck;
};

} // namespace gavestan
