#include "ui/progress/progress.h"

namespace gavestan {

void Progress::count(const PastGame& game) {
    if (m_games.contains(game.id)) {
        return;
    }
    m_games.insert(game.id);
    if (game.isFamilyGame()) {
        ++m_familyGames;
        m_hasTriedWeather = m_hasTriedWeather || !game.week.empty();
        m_meetings.count(game.players, game.standings);
    }
    for (const Seat seat : game.players.peoplesChairs()) {
        const Player& person = game.players[seat];
        m_personProgress[person.id].count(game, seat);
        if (person.isVisitor && person.guestNumber == 0) {
            m_strangers.insert({person.id, person.name}, {person.id, person.name, person.portrait});
        }
    }
}

std::vector<Reward> Progress::rewards(const Family& family) const {
    std::vector<Reward> won;
    for (const Place& place : story().places) {
        if (std::ranges::any_of(family.people,
                                [&](const Person& person) { return of(person.id).hasFinished(place); })) {
            won.push_back(place.reward);
        }
    }
    return won;
}

} // namespace gavestan
