#pragma once

#include "core/game/random.h"
#include "core/unexploded_cow/bots/habits.h"
#include "core/unexploded_cow/bots/memory.h"

#include <optional>
#include <vector>

namespace gavestan::unexploded_cow {

/// What one rival's play says about its hand, and what it will do with it. In a `hand`, the cards that it
/// kept from the challenge before come first.
class Rival {
public:
    /// Expects `expected` of it, and corrects that by all that it did in `memory.past`.
    Rival(Seat seat, const Snapshot& now, const Memory& memory, const HabitOdds& expected, Random& random);

    Seat seat() const { return m_seat; }

    /// In proportion to how likely it was to play as it has, with this hand. Above 0.
    double fitOf(const Cards& hand);
    /// One of the piles that it may end this challenge with.
    Cards imaginePile(const Cards& hand, Random& random);

private:
    /// The plans of a hand that fit the number of cards played so far.
    struct Prospects {
        PerHabit<PerPlan> plans;
        HabitOdds sums;
    };

    /// A value for each set of cards, worked out when first wanted.
    template <class T>
    struct Cache {
        std::vector<std::uint16_t> places = std::vector<std::uint16_t>(cardSets);
        std::vector<T> values;

        const T& at(const Cards& cards, const auto& workOut);
    };

    HabitOdds oddsWith(const Cards& hand);
    const Prospects& prospectsOf(const Cards& hand);

    Seat m_seat;
    Weather m_today;
    int m_played;
    bool m_hasPassed;
    Habits m_habits;
    /// From all challenges but the latest, which also bears on the cards in its hand.
    HabitOdds m_odds;
    std::optional<Habits> m_latestHabits;
    Cards m_latestPile;
    Cache<HabitOdds> m_oddsByKept;
    Cache<Prospects> m_prospects;
};

} // namespace gavestan::unexploded_cow
