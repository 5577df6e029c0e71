#pragma once

#include "core/unexploded_cow/rules/position.h"

#include <array>
#include <iterator>
#include <numeric>

namespace gavestan::unexploded_cow {

/// Cards in no order.
class CardCounts {
public:
    static CardCounts wholeDeck(const Rules& rules) {
        CardCounts deck;
        for (const Card card : allCards) {
            deck[card] = copiesOf(card, rules.specials);
        }
        return deck;
    }

    int& operator[](Card card) { return m_counts[static_cast<std::size_t>(card)]; }
    int operator[](Card card) const { return m_counts[static_cast<std::size_t>(card)]; }
    int size() const { return std::accumulate(m_counts.begin(), m_counts.end(), 0); }

    void add(const auto& cards) {
        for (const Card card : cards) {
            ++(*this)[card];
        }
    }

    void remove(const auto& cards) {
        for (const Card card : cards) {
            --(*this)[card];
        }
    }

    FixedList<Card, largestDeck> listed() const {
        FixedList<Card, largestDeck> cards;
        for (const Card card : allCards) {
            std::fill_n(std::back_inserter(cards), (*this)[card], card);
        }
        return cards;
    }

    bool operator==(const CardCounts&) const = default;

private:
    std::array<int, cardKinds> m_counts{};
};

/// What everybody knows as a challenge begins.
struct Scene {
    Rules rules;
    int seatCount = 0;
    PerSeat<Herder> herders{};
    Seat leader{};
    CardCounts used{};
    /// How many cards each seat kept back in the challenge before.
    PerSeat<int> kept{};

    /// Before the first challenge at this table.
    static Scene opening(const Table& table) {
        return {table.rules, table.seatCount, startingHerders(table.rules)};
    }

    /// With the cows and the leader of the next challenge. The cards stay as they are.
    Scene after(std::optional<Seat> winner) const {
        Scene next = *this;
        if (winner) {
            next.herders[*winner].collectCow();
        }
        next.leader = nextSeat(leader, seatCount);
        next.herders[next.leader].takeCowIfNone();
        return next;
    }

    /// Whether this seat would win the game by winning this challenge.
    bool isAboutToWin(Seat seat) const {
        return herders[seat].pasture > 0 && herders[seat].collected + 1 == rules.cowsToWin;
    }
};

} // namespace gavestan::unexploded_cow
