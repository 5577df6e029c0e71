#pragma once

#include "core/unexploded_cow/bots/instinct.h"
#include "core/unexploded_cow/rules/pile.h"

#include <array>
#include <cstdint>

namespace gavestan::unexploded_cow {

/// Ways to divide a hand, which the higher levels expect of their rivals.
enum class Habit : std::uint8_t {
    /// The highest pile that its own Bombs allow.
    Bold,
    /// The highest pile that is also likely to survive a rival's Bomb.
    Careful,
    /// The pile that self-play has taught.
    Practised,
    /// A pile of every card in the hand.
    Greedy,
    Aimless,
};

inline constexpr std::array allHabits{Habit::Bold, Habit::Careful, Habit::Practised, Habit::Greedy,
                                      Habit::Aimless};

template <class T>
using PerHabit = std::array<T, allHabits.size()>;

using HabitOdds = PerHabit<double>;

/// The fuse that a careful player stays under. Empty where no Bomb can go off.
constexpr FuseLength usualFuse(const Rules& rules, Weather weather) {
    return rules.specials && weather != Weather::Rain ? FuseLength(fuseOf(Card::Bomb13, weather))
                                                      : std::nullopt;
}

/// A rule of thumb for comparing plans, if somebody else lights `feared`. Higher is better.
int meritOf(const Plan& plan, FuseLength feared, Weather weather);

/// What each habit would do in one seat of one scene.
class Habits {
public:
    Habits(const Scene& scene, Seat seat);

    /// Nothing that the rules allow has odds of 0, since anybody can slip.
    PerHabit<PerPlan> oddsOf(const Plans& plans) const;
    /// How likely each habit was to play `pile` and keep `kept`.
    HabitOdds oddsOf(const Cards& pile, const Cards& kept) const;

private:
    Style m_style;
    bool m_mustPlay;
    Weather m_today;
    FuseLength m_feared;
};

} // namespace gavestan::unexploded_cow
