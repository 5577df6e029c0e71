#pragma once

#include "core/game/standings.h"
#include "core/session/player.h"

// Bots that keep it close follow the people at their table, from one game to the next.
namespace gavestan {

/// The same table, with those bots on the rung that suits its people now.
Players matchedToPeople(Players players, const People& people, const GameKind& game);

/// Remembers how each person did, if such a bot was at the table.
void noteRecentResults(People& people, const Players& players, const GameKind& game,
                       const Standings& standings);

} // namespace gavestan
