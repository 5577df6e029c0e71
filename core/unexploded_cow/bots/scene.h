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

/// What everybody knows as a challenge begins. The networks know no sides, so there it keeps its first cows.
struct Scene {
    Rules rules;
    int seatCount = 0;
    PerSeat<Herder> herders{};
    Seat leader{};
    CardCounts used{};
    /// How many cards each seat kept back in the challenge before.
    PerSeat<int> kept{};
    int day = 0;

    Weather weatherIn(int days) const { return weatherOn(rules.week, day + days); }
    Weather today() const { return weatherIn(0); }

    /// Before the first challenge at this table.
    static Scene opening(const Table& table) {
        Rules alone = table.rules;
        alone.sides = {};
        return {alone, table.seatCount, startingHerders(alone)};
    }

    /// With the cows, the leader and the day of the next challenge. The cards stay as they are.
    Scene after(std::optional<Seat> winner) const {
        Scene next = *this;
        if (winner) {
            next.herders[*winner].collectCow();
            if (today() == Weather::Rainbow) {
                next.herders[*winner].collectRainbowsCow(rules.cowsToWin);
            }
        }
        next.day = placeInWeek(rules.week, day + 1);
        next.leader = nextSeat(leader, seatCount);
        next.herders[next.leader].takeCowIfNone();
        return next;
    }

    /// Whether this seat would win the game by winning this challenge.
    bool isAboutToWin(Seat seat) const {
        const int prize = (herders[seat].pasture > 0 ? 1 : 0) + (today() == Weather::Rainbow ? 1 : 0);
        return prize > 0 && herders[seat].collected + prize >= rules.cowsToWin;
    }
};

} // namespace gavestan::unexploded_cow
