#pragma once

#include "ui/progress/past_game.h"

namespace gavestan {

struct FamilyTally {
    Player person;
    int won = 0;
    int played = 0;
    /// Of the games played.
    int onTheJourney = 0;
    /// Nobody has won more.
    bool leads = false;
};

/// The people by their wins in games of one kind, or of all kinds, most first.
QList<FamilyTally> leadersOf(const GameKind* kind, const QList<PastGame>& games);

/// The same for this evening, which began after the last four hours in which no game ended.
QList<FamilyTally> tonightsLeaders(QList<PastGame> games, const QDateTime& now);

} // namespace gavestan
