#pragma once

#include "core/bandida/bots/situation.h"
#include "core/game/view.h"

#include <array>
#include <cstdint>

namespace gavestan::bandida {

/// Simple ways to play. The lower levels follow one, and the higher ones expect them of their rivals.
enum class Habit : std::uint8_t {
    /// Grabs the fine cows, turns its nose up at some plain ones, and throws its lasso at once.
    Hasty,
    /// Baits the rival's lassos with plain cows, and does not spend its own on one.
    Sensible,
    /// As `Sensible`, but counts the cows, and keeps a lasso for as long as better ones are coming.
    Thrifty,
    Greedy,
    Aimless,
};

inline constexpr std::array allHabits{Habit::Hasty, Habit::Sensible, Habit::Thrifty, Habit::Greedy,
                                      Habit::Aimless};

/// A weight for each of `allHabits`.
using HabitOdds = std::array<double, allHabits.size()>;

/// The kind of cow that, on a sunny day, comes nearest to what the cow that is turned up is worth today.
inline Cow rankToday(const Table& table) {
    return static_cast<Cow>(std::clamp(table.worth(), 1, 3) - 1);
}

/// Whether the next seat could take back this cow and all that the thief has left.
bool hasLassoToSpare(const State& state);

/// The move of the seat to move. With a chance of `slips`, it tosses a coin instead.
Move habitualMove(Habit habit, const Situation& situation, double slips, Random& random);

/// The thrifty move, which a good player makes when nothing is at stake.
Move naturalMove(const Situation& situation);

/// How well each habit explains the choices that each seat has made in this game.
PerSeat<HabitOdds, 4> habitsShown(const View<Bandida>& view, double slips);

} // namespace gavestan::bandida
