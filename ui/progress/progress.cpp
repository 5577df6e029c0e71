#include "ui/progress/progress.h"

namespace gavestan {

void Progress::count(const PastGame& game) {
    if (m_games.contains(game.id)) {
        return;
    }
    m_games.insert(game.id);
    if (game.isFamilyGame()) {
        m_meetings.count(game.players, game.standings);
    }
    for (const Seat seat : game.players.peoplesChairs()) {
        if (game.players[seat].guestNumber <= 1) { // guests share a page, which is the first one's
            m_deeds[game.players[seat].personId()].count(game, seat);
        }
    }
}

std::vector<Keepsake> Progress::keepsakes() const {
    std::vector<Keepsake> won;
    for (const Place& place : story().places) {
        if (std::ranges::any_of(m_deeds, [&](const Deeds& deeds) { return deeds.hasFinished(place); })) {
            won.push_back(place.keepsake);
        }
    }
    return won;
}

} // namespace gavestan
