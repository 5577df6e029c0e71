#include "core/session/win_streaks.h"

namespace gavestan {

void WinStreaks::count(const Players& players, const Standings& standings, bool wasSeen) {
    for (const Seat seat : players.people()) {
        int& wins = m_wins[players[seat].id];
        wins = soleWinner(standings) == seat ? wins + (wasSeen ? 0 : 1) : 0;
    }
}

void WinStreaks::end(const Players& players, const Seats& seats) {
    for (const Seat seat : seats) {
        m_wins.remove(players[seat].id);
    }
}

std::optional<Seat> WinStreaks::whoNeedsStrongerBots(const Players& players) const {
    if (players.withStrongerBots() == players) {
        return std::nullopt;
    }
    for (const Seat seat : players.people()) {
        if (m_wins.value(players[seat].id) >= worthStrongerBots) {
            return seat;
        }
    }
    return std::nullopt;
}

} // namespace gavestan
