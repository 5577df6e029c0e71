#pragma once

#include "ui/present/award.h"
#include "ui/progress/past_game.h"

#include <map>
#include <set>

namespace gavestan {

/// All that one person has done. Games can be counted in any order, so folders can be merged.
struct PersonProgress {
    struct AtStop {
        Stars stars;
        int tries = 0;
        /// Tries that did not earn the first star.
        int losses = 0;
    };

    std::map<StopNumber, AtStop> stops;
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

    AtStop at(const Stop& stop) const;
    int starCount() const;
    /// The first stop that has no star. Null at the Journey's end.
    const Stop* nextStop() const;
    bool hasReached(const Stop& stop) const;
    bool hasFinished(const Place& place) const { return at(place.stops.back()).stars.any(); }
    /// One for every three losses, until the first star is won.
    Clovers cloversOnOffer(const Stop& stop) const;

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
