#include "ui/progress/progress.h"

namespace gavestan {

void Progress::count(const PastGame& game) {
    if (m_games.contains(game.id)) {
        return;
    }
    m_games.insert(game.id);
    if (game.finished > QDateTime::currentDateTimeUtc().addDays(-1)) {
        m_recentGames.append(game);
    }
    if (game.isFamilyGame()) {
        ++m_familyGames;
        m_hasTriedWeather = m_hasTriedWeather || !game.week.empty();
        m_meetings.count(game.players, game.standings);
    }
    const bool isOnTheWayHome = m_wayHome.count(game);
    for (const Seat seat : game.players.peoplesChairs()) {
        const Player& person = game.players[seat];
        m_personProgress[person.id].count(game, seat);
        if (isOnTheWayHome) {
            m_wayfarers.insert(person.id, person);
        }
        if (person.isVisitor && person.guestNumber == 0) {
            m_strangers.insert({person.id, person.name}, {person.id, person.name, person.portrait});
        }
    }
}

QList<Player> Progress::wayfarers(const People& people) const {
    QList<Player> all;
    for (const Player& recorded : m_wayfarers) {
        const std::optional<Person> person = people.withId(recorded.id);
        all.append(person ? Player::of(*person) : recorded);
    }
    return all;
}

std::vector<Reward> Progress::rewards(const Family& family) const {
    std::vector<Reward> won;
    for (const Place& place : story().places) {
        if (std::ranges::any_of(family.people, [&](const Person& person) {
                return of(person.id).trail.hasFinished(place);
            })) {
            won.push_back(place.reward);
        }
    }
    for (const Place& place : story().wayHome) {
        if (m_wayHome.hasFinished(place) && std::ranges::count(won, place.reward) == 0) {
            won.push_back(place.reward);
        }
    }
    return won;
}

} // namespace gavestan
