#pragma once

#include "ui/book/past_game.h"
#include "ui/present/award.h"

namespace gavestan {

/// How often a person finished ahead of another, or of the best-placed bot of one level.
struct Rivalry {
    Player rival;
    int ahead = 0;
    int behind = 0;
    int tied = 0;

    int games() const { return ahead + behind + tied; }
};

struct EarnedAward {
    const Award* award = nullptr;
    int tally = 0;
    /// No other person has more.
    bool isFamilyBest = false;
};

/// One person's page of the record book. A shared first place is no win, and ends a streak.
struct Figures {
    int played = 0;
    int won = 0;
    int wonWithHelp = 0;
    int streak = 0;
    int bestStreak = 0;
    /// People first, the most often met at the top; then the bots, by level.
    QList<Rivalry> rivalries;
    QList<EarnedAward> awards;
};

/// `games` is oldest first. With no `kind`, all games count.
Figures figuresOf(const QString& person, const GameKind* kind, const QList<PastGame>& games,
                  const QList<ThrownGame>& thrownAway = {});

} // namespace gavestan
