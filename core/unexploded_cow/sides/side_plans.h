#pragma once

#include "core/game/decision.h"
#include "core/unexploded_cow/bots/habits.h"
#include "core/unexploded_cow/bots/memory.h"
#include "core/unexploded_cow/sides/showdown_odds.h"

namespace gavestan::unexploded_cow {

/// A plan of the seat to move, with the piles of its allies that go best with it.
struct SidePlan {
    Plan own;
    /// Its cards that are not on the pile yet.
    Cards toPlay;
    /// Of the seat and its allies.
    PerSeat<Cards> piles{};
    Outcome outcome{};
    /// The chance that the seat's own pile does.
    double blowsUp = 0;
    /// The side's chance to win the game.
    double toWin = 0;
    /// The same, less what a good partner would rather not do to a person.
    double merit = 0;

    /// A Bomb goes last, so that it can still be held back for a partner's sake.
    Move firstMove() const;
};

/// Every plan that the seat to move can still follow, always in the same order. It tries all that the seat
/// and `thinking.peers.allies` could play together, against `deals` ways that the other piles could end.
std::vector<SidePlan> planForTheSide(const Snapshot& now, const Memory& memory, const HabitOdds& expected,
                                     int deals, Thinking& thinking);

} // namespace gavestan::unexploded_cow
