#include "ui/model/win_streaks.h"

namespace gavestan {
namespace {

/// Guests have no names, and differ only in their portraits.
QString streakKey(const Player& player) {
    return player.name.isEmpty() ? u'\n' + portraitArt(player.portrait) : player.name;
}

} // namespace

void WinStreaks::count(const Players& players, const Standings& standings, bool wasSeen) {
    for (const Seat seat : players.people()) {
        int& wins = m_wins[streakKey(players[seat])];
        wins = soleWinner(standings) == seat ? wins + (wasSeen ? 0 : 1) : 0;
    }
}

void WinStreaks::end(const Players& players, const Seats& seats) {
    for (const Seat seat : seats) {
        m_wins.remove(streakKey(players[seat]));
    }
}

std::optional<Seat> WinStreaks::whoNeedsStrongerBots(const Players& players) const {
    if (players.withStrongerBots() == players) {
        return std::nullopt;
    }
    for (const Seat seat : players.people()) {
        if (m_wins.value(streakKey(players[seat])) >= worthStrongerBots) {
            return seat;
        }
    }
    return std::nullopt;
}

} // namespace gavestan
