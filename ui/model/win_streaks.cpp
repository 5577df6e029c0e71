#include "ui/model/win_streaks.h"

namespace gavestan {
namespace {

/// Guests have no names, and differ only in their portraits.
QString streakKey(const Player& player) {
    return player.name.isEmpty() ? u'\n' + portraitArt(player.portrait) : player.name;
}

} // namespace

void WinStreaks::count(const Cast& cast, const Standings& standings, bool wasSeen) {
    for (const Seat seat : cast.people()) {
        int& wins = m_wins[streakKey(cast[seat])];
        wins = soleWinner(standings) == seat ? wins + (wasSeen ? 0 : 1) : 0;
    }
}

void WinStreaks::end(const Cast& cast, const Seats& players) {
    for (const Seat seat : players) {
        m_wins.remove(streakKey(cast[seat]));
    }
}

std::optional<Seat> WinStreaks::whoNeedsStrongerBots(const Cast& cast) const {
    if (cast.withStrongerBots() == cast) {
        return std::nullopt;
    }
    for (const Seat seat : cast.people()) {
        if (m_wins.value(streakKey(cast[seat])) >= worthStrongerBots) {
            return seat;
        }
    }
    return std::nullopt;
}

} // namespace gavestan
