#pragma once

#include "core/game/standings.h"
#include "core/session/player.h"

#include <QHash>

#include <optional>

namespace gavestan {

/// A change that would make the next game fairer, for the sake of one person.
struct Rebalancing {
    enum class Kind : std::uint8_t { OneCloverFewer, OneCloverMore, StrongerBots };

    Kind kind = Kind::StrongerBots;
    Seat seat{};

    Players appliedTo(Players players) const;
};

/// How many games in a row each person has won, or lost, since the program started.
class Streaks {
public:
    static constexpr int worthAChange = 3;

    /// A win with cards that had been seen before adds nothing.
    void count(const Players& players, const Standings& standings, bool wasSeen);
    /// Ends the streaks of seats that have thrown a game away.
    void end(const Players& players, const Seats& seats);
    /// Forgets every streak, once the table has changed.
    void startAfresh() { m_streaks.clear(); }

    /// The first kind that somebody at this table has earned.
    std::optional<Rebalancing> suggestionFor(const Players& players) const;

private:
    struct Streak {
        int wins = 0;
        int losses = 0;
    };

    QHash<QString, Streak> m_streaks;
};

} // namespace gavestan
