#pragma once

#include "core/bandida/bots/habits.h"
#include "core/bots/decision.h"

#include <vector>

namespace gavestan::bandida {

struct Lookahead {
    /// What is expected of each seat.
    PerSeat<HabitOdds, 4> habits;
    double slips = 0;
    int games = 0;
    /// The mover is taken to be thrifty, whatever its habits.
    bool moverIsThrifty = true;
};

/// The share of imagined games that the mover wins after each legal move.
std::vector<Chance<Move>> lookAhead(const Situation& situation, const Lookahead& how, Thinking& thinking);
/// Each seat's share of imagined games, in which the mover too follows the habits expected of it.
WinShares sharesAhead(const Situation& situation, const Lookahead& how, Thinking& thinking);

} // namespace gavestan::bandida
