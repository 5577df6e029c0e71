#include "core/session/player.h"

#include "core/store/qt_text.h"

namespace gavestan {
namespace {

Seats seatsWhere(const Players& players, bool (*isWanted)(const Player&)) {
    Seats seats;
    for (const Seat seat : allSeats(players.seatCount())) {
        if (isWanted(players[seat])) {
            seats.push_back(seat);
        }
    }
    return seats;
}

} // namespace

Player Player::of(const Person& person) {
    return {.id = person.id,
            .name = person.name,
            .portrait = person.portrait,
            .textPreferences = person.textPreferences,
            .guestNumber = person.isGuest() ? 1 : 0};
}

Player Player::guest(int number, Portrait portrait) {
    const QString suffix = number == 1 ? QString() : u'-' + QString::number(number);
    return {.id = Person::guest().id + suffix, .name = {}, .portrait = portrait, .guestNumber = number};
}

Player Player::animal(Portrait portrait, Level level) {
    return {Kind::Computer, toQString(nameOf(portraitNames, portrait)), {}, portrait, level};
}

QString Player::personId() const {
    if (!isPerson()) {
        return {};
    }
    return guestNumber > 0 ? Person::guest().id : id;
}

Seats Players::people() const {
    return seatsWhere(*this, [](const Player& player) { return !player.bot; });
}

Seats Players::peoplesChairs() const {
    return seatsWhere(*this, [](const Player& player) { return player.isPerson(); });
}

int Players::guestCount() const {
    return seatsWhere(*this, [](const Player& player) { return player.guestNumber > 0; }).size();
}

Portrait Players::firstUnused(std::span<const Portrait> portraits) const {
    const auto unused = std::ranges::find_if(portraits, [this](Portrait portrait) {
        return std::ranges::count(m_seated, portrait, &Player::portrait) == 0;
    });
    return unused == portraits.end() ? portraits.front() : *unused;
}

Players Players::withStrongerBots() const {
    Players players = *this;
    for (Player& player : players.m_seated) {
        if (player.bot) {
            player.bot = stronger(*player.bot);
        }
    }
    return players;
}

Player botIn(Seat chair, Level level) {
    // Chair 0 is usually a person's, so the first animal takes chair 1.
    return Player::animal(botPortraits.at((numberOf(chair) + mostSeats - 1) % mostSeats), level);
}

Players playersAt(const SetUp& setUp) {
    Players players;
    for (const Seat chair : allSeats(setUp.seatCount())) {
        const std::optional<Person>& person = setUp.personIn(chair);
        players.append(person ? Player::of(*person) : botIn(chair, setUp.levelOf(chair)));
    }
    return players;
}

Players playersFor(const QList<std::optional<Level>>& chairs, const SetUp& usual) {
    const Players regulars = playersAt(usual);
    Seats waiting = regulars.people();
    Players players;
    for (const std::optional<Level>& level : chairs) {
        if (level) {
            players.append(botIn(seatAt(players.seatCount()), *level));
        } else if (!waiting.empty()) {
            players.append(regulars[waiting.takeFirst()]);
        } else {
            players.append(Player::guest(players.guestCount() + 1, players.firstUnused(peoplePortraits)));
        }
    }
    return players;
}

} // namespace gavestan
