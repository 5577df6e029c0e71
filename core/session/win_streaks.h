#pragma once

#include "core/game/standings.h"
#include "core/session/player.h"

#include <QHash>

#include <optional>

namespace gavestan {

/// How many games in a row each person has won since the program started.
class WinStreaks {
public:
    static constexpr int worthStrongerBots = 3;

    /// A win with cards that had been seen before adds nothing.
    void count(const Players& players, const Standings& standings, bool wasSeen);
    /// Ends the streaks of seats that have thrown a game away.
    void end(const Players& players, const Seats& seats);
    /// Forgets every streak, once the bots have become stronger.
    void startAfresh() { m_wins.clear(); }

    /// A person at this table who keeps winning, if any of its bots could be stronger.
    std::optional<Seat> whoNeedsStrongerBots(const Players& players) const;

private:
    QHash<QString, int> m_wins;
};

} // namespace gavestan
