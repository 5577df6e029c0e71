#pragma once

#include "ui/present/award.h"
#include "ui/progress/trail.h"

#include <map>
#include <set>

namespace gavestan {

/// All that one person has done. Games can be counted in any order, so folders can be merged.
struct PersonProgress {
    Trail trail{Road::AfterTheFox};
    std::set<PuzzleKey> puzzlesSolved;
    /// The days whose puzzle is solved, whenever that was done.
    std::set<QDate> puzzleDays;
    std::set<QDate> daysPlayed;

    // Puzzles count in none of these.
    int games = 0;
    int gamesWithPeople = 0;
    int matchesWon = 0;
    int mostSeatsBeaten = 0;
    int unaidedWinsOverExperts = 0;
    std::map<const GameKind*, int> wins;
    std::set<Character> animalsBeaten;
    /// Tallied as each one's award is.
    std::map<Measure, int> feats;

    void count(const PastGame& game, Seat own);

    /// Solved days in a row, if they reach yesterday, today or tomorrow. Today's puzzle can wait until the
    /// day is over.
    int streak(QDate today) const;
    int longestStreak() const;

    /// Never more than the badge needs.
    int countToward(const Badge& badge) const { return std::min(badge.count(*this), badge.needed); }
    bool has(const Badge& badge) const { return countToward(badge) == badge.needed; }
    /// Null once all are won.
    const Badge* nearestBadge() const;
};

} // namespace gavestan
