#pragma once

#include "core/unexploded_cow/rules/position.h"

namespace gavestan::unexploded_cow {

/// The chance of a seat's side to win the game from the start of a challenge, among players who are alike.
/// `won` and `lost` are cows that it and its rivals have still to be given, and `days` have still to pass.
double chanceInTheRace(const Table& table, Seat seat, int won = 0, int lost = 0, int days = 0);

constexpr int prizeIn(Weather weather) {
    return weather == Weather::Rainbow ? 2 : 1;
}

} // namespace gavestan::unexploded_cow
