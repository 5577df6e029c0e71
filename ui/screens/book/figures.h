#pragma once

#include "ui/present/award.h"
#include "ui/progress/past_game.h"

namespace gavestan {

/// The rival is a person, an animal, or the best-placed bot of one level that names no animal.
struct Rivalry : HeadToHead {
    Player rival;
};

struct EarnedAward {
    const Award* award = nullptr;
    int tally = 0;
    /// The tally, or some of it, was earned there.
    bool isFromTheJourney = false;
    /// No other person has more.
    bool isFamilyBest = false;
};

/// One person's page of the record book. A shared first place is no win, and ends a streak.
struct Figures {
    int played = 0;
    int playedInSides = 0;
    int playedOnTheJourney = 0;
    int wonOnTheJourney = 0;
    int won = 0;
    int wonWithHelp = 0;
    int wonWithClovers = 0;
    int streak = 0;
    int bestStreak = 0;
    /// People first, and then bots; of each, the most often met at the top. The Journey is left out, since it
    /// chooses the rivals.
    QList<Rivalry> rivalries;
    QList<EarnedAward> awards;
};

/// `games` is oldest first. With no `kind`, all games count.
Figures figuresOf(const QString& person, const GameKind* kind, const QList<PastGame>& games,
                  const QList<ThrownGame>& thrownAway = {});

} // namespace gavestan
