#include "core/session/streaks.h"

namespace gavestan {

Players Rebalancing::appliedTo(Players players) const {
    if (kind == Kind::StrongerBots) {
        return players.withStrongerBots();
    }
    HeadStart headStart = players.headStart();
    headStart[seat] = cloversOf(countOf(headStart[seat]) + (kind == Kind::OneCloverMore ? 1 : -1));
    players.setHeadStart(headStart);
    return players;
}

void Streaks::count(const Players& players, const Standings& standings, bool wasSeen) {
    for (const Seat seat : players.people()) {
        Streak& streak = m_streaks[players[seat].id];
        streak.wins = hasWon(standings, seat) ? streak.wins + (wasSeen ? 0 : 1) : 0;
        streak.losses = standings[seat].rank > 1 ? streak.losses + 1 : 0;
    }
}

void Streaks::end(const Players& players, const Seats& seats) {
    for (const Seat seat : seats) {
        m_streaks[players[seat].id].wins = 0;
    }
}

std::optional<Rebalancing> Streaks::suggestionFor(const Players& players) const {
    using enum Rebalancing::Kind;
    for (const Rebalancing::Kind kind : {OneCloverFewer, OneCloverMore, StrongerBots}) {
        for (const Seat seat : players.people()) {
            const Streak streak = m_streaks.value(players[seat].id);
            const Rebalancing change{kind, seat};
            // A child who cannot read yet should not have to lose three times for a first clover.
            const bool isDue = kind == OneCloverMore && players[seat].textPreferences.needsPictures &&
                               players[seat].clovers == Clovers::None;
            if ((kind == OneCloverMore ? streak.losses : streak.wins) >= (isDue ? 1 : worthAChange) &&
                change.appliedTo(players) != players) {
                return change;
            }
        }
    }
    return std::nullopt;
}

} // namespace gavestan
