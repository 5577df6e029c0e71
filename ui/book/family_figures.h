#pragma once

#include "ui/progress/past_game.h"

namespace gavestan {

struct FamilyTally {
    Player person;
    int won = 0;
    int played = 0;
    /// Nobody has won more.
    bool leads = false;
};

/// The people by their wins in family games of one kind, or of all kinds, most first.
QList<FamilyTally> leadersOf(const GameKind* kind, const QList<PastGame>& games);

/// The same for the games of this day, which lasts until five in the morning so that midnight splits no
/// evening.
QList<FamilyTally> tonightsLeaders(const QList<PastGame>& games, const QDateTime& now);

} // namespace gavestan
