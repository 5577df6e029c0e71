#pragma once

#include "core/bandida/bots/habits.h"
#include "core/game/decision.h"

#include <vector>

namespace gavestan::bandida {

struct Lookahead {
    /// What is expected of each seat.
    PerSeat<HabitOdds, 4> habits;
    double slips = 0;
    int games = 0;
};

/// The share of imagined games that the mover wins after each legal move, if it goes on thriftily.
std::vector<Chance<Move>> lookAhead(const Situation& situation, const Lookahead& how, Thinking& thinking);
/// What such a share comes to among equals. It flatters the mover, who alone is imagined never to slip.
double soberChance(double imagined);
/// Each seat's share of imagined games, in which the mover too follows the habits expected of it.
WinShares sharesAhead(const Situation& situation, const Lookahead& how, Thinking& thinking);

} // namespace gavestan::bandida
