#include "core/unexploded_cow/bots/rival.h"

#include <functional>

namespace gavestan::unexploded_cow {
namespace {

constexpr int keptCardsTried = 24;

/// People change their ways, and no habit fits anybody exactly.
constexpr double changeOfHeart = 0.02;

HabitOdds times(HabitOdds odds, const HabitOdds& factors) {
    std::ranges::transform(odds, factors, odds.begin(), std::multiplies());
    return odds;
}

double sumOf(const auto& odds) {
    return std::accumulate(odds.begin(), odds.end(), 0.0);
}

/// How likely each habit was to play the pile that the seat did, over the cards that it may have kept.
HabitOdds oddsOfPile(const PastChallenge& challenge, Seat seat, Random& random) {
    CardCounts unseen = CardCounts::wholeDeck(challenge.scene.rules);
    unseen.remove(challenge.scene.used.listed());
    for (const Seat player : allSeats(challenge.scene.seatCount)) {
        unseen.remove(challenge.piles[player]);
    }
    auto cards = unseen.listed();

    const Habits habits(challenge.scene, seat);
    const Cards& pile = challenge.piles[seat];
    HabitOdds sums{};
    for (int tried = 0; tried < (pile.size() == handSize ? 1 : keptCardsTried); ++tried) {
        Cards kept;
        for (int place = 0; place < handSize - pile.size(); ++place) {
            std::iter_swap(cards.begin() + place, cards.begin() + place + random.below(cards.size() - place));
            kept.push_back(cards[place]);
        }
        std::ranges::transform(sums, habits.oddsOf(pile, kept), sums.begin(), std::plus());
    }
    return sums;
}

} // namespace

template <class T>
const T& Rival::Cache<T>::at(const Cards& cards, const auto& workOut) {
    std::uint16_t& place = places[numberOfSet(cards)];
    if (place == 0) {
        values.push_back(workOut());
        place = static_cast<std::uint16_t>(values.size());
    }
    return values[place - 1U];
}

Rival::Rival(Seat seat, const Snapshot& now, const Memory& memory, const HabitOdds& expected, Random& random)
    : m_seat(seat),
      m_today(now.today),
      m_played(now.piles[seat].size()),
      m_hasPassed(now.herders[seat].passed),
      m_habits(memory.scene, seat),
      m_odds(expected) {
    m_prospects.values.reserve(cardSets / 2);
    if (memory.past.empty()) {
        return;
    }
    for (const PastChallenge& challenge : std::span(memory.past).first(memory.past.size() - 1)) {
        m_odds = times(m_odds, oddsOfPile(challenge, seat, random));
        const double sum = sumOf(m_odds);
        std::ranges::transform(m_odds, expected, m_odds.begin(), [sum](double odds, double ofAStranger) {
            return (1 - changeOfHeart) * odds / sum + changeOfHeart * ofAStranger;
        });
    }
    m_latestHabits.emplace(memory.past.back().scene, seat);
    m_latestPile = memory.past.back().piles[seat];
}

double Rival::fitOf(const Cards& hand) {
    return sumOf(oddsWith(hand));
}

Cards Rival::imaginePile(const Cards& hand, Random& random) {
    const std::size_t habit = random.weighted(oddsWith(hand));
    return plansOf(hand, m_today)[static_cast<int>(random.weighted(prospectsOf(hand).plans[habit]))].pile;
}

HabitOdds Rival::oddsWith(const Cards& hand) {
    if (!m_latestHabits) {
        return times(m_odds, prospectsOf(hand).sums);
    }
    Cards kept;
    std::copy_n(hand.begin(), handSize - m_latestPile.size(), std::back_inserter(kept));
    return times(
        m_oddsByKept.at(kept, [&] { return times(m_odds, m_latestHabits->oddsOf(m_latestPile, kept)); }),
        prospectsOf(hand).sums);
}

const Rival::Prospects& Rival::prospectsOf(const Cards& hand) {
    return m_prospects.at(hand, [&] {
        const Plans& plans = plansOf(hand, m_today);
        Prospects prospects{m_habits.oddsOf(plans), {}};
        for (int plan = 0; plan < plans.size(); ++plan) {
            const int size = plans[plan].pile.size();
            if (m_hasPassed ? size != m_played : size < m_played) {
                for (PerPlan& habit : prospects.plans) {
                    habit[plan] = 0;
                }
            }
        }
        std::ranges::transform(prospects.plans, prospects.sums.begin(), sumOf<PerPlan>);
        return prospects;
    });
}

} // namespace gavestan::unexploded_cow
