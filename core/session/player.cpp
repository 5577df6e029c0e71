#include "core/session/player.h"

#include "core/records/qt_text.h"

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

/// The same command line seats the same guests again, so that they keep their phones.
Person nextGuestAt(const Players& table, People& people) {
    if (!table.seatOf(people.guest().id)) {
        return people.guest();
    }
    const Person newcomer = table.newGuest();
    const Person guest = people.family().guest(newcomer.guestNumber).value_or(newcomer);
    people.store(guest);
    return guest;
}

} // namespace

Player Player::of(const Person& person) {
    return {.id = person.id,
            .name = person.name,
            .portrait = person.portrait,
            .textPreferences = person.textPreferences,
            .guestNumber = person.guestNumber,
            .clovers = person.clovers,
            .isVisitor = person.guestNumber > 1};
}

Player Player::inTheLikenessOf(const Person& person) const {
    Player changed = of(person);
    changed.bot = bot;
    changed.clovers = clovers;
    return changed;
}

Player Player::animal(Character character, Strength strength) {
    const Portrait portrait = portraitOf(character);
    return {.kind = Kind::Computer,
            .id = toQString(nameOf(portraitNames, portrait)),
            .name = {},
            .portrait = portrait,
            .bot = strength,
            .character = character};
}

Player Player::fox(Strength strength) {
    return {.kind = Kind::Computer, .id = "fox", .name = {}, .portrait = Portrait::Fox, .bot = strength};
}

Seats Players::people() const {
    return seatsWhere(*this, [](const Player& player) { return !player.bot; });
}

Seats Players::peoplesChairs() const {
    return seatsWhere(*this, [](const Player& player) { return player.isPerson(); });
}

std::optional<Seat> Players::seatOf(const QString& person) const {
    for (const Seat seat : peoplesChairs()) {
        if ((*this)[seat].id == person) {
            return seat;
        }
    }
    return std::nullopt;
}

Person Players::newGuest() const {
    int number = 2;
    while (std::ranges::count(m_seated, number, &Player::guestNumber) > 0) {
        ++number;
    }
    return Person::newGuest(number, firstUnused(peoplePortraits));
}

Portrait Players::firstUnused(std::span<const Portrait> portraits) const {
    const auto unused = std::ranges::find_if(portraits, [this](Portrait portrait) {
        return std::ranges::count(m_seated, portrait, &Player::portrait) == 0;
    });
    return unused == portraits.end() ? portraits.front() : *unused;
}

HeadStart Players::headStart() const {
    HeadStart headStart;
    for (const Seat seat : allSeats(seatCount())) {
        headStart[seat] = (*this)[seat].clovers;
    }
    return headStart;
}

void Players::setHeadStart(const HeadStart& headStart) {
    for (const Seat seat : allSeats(seatCount())) {
        m_seated[numberOf(seat)].clovers = m_sides.empty() ? headStart[seat] : Clovers::None;
    }
}

void Players::replace(Seat seat, const Player& player) {
    m_seated[numberOf(seat)] = player;
    setHeadStart(headStart());
}

void Players::setSides(const Sides& sides) {
    m_sides = sides;
    setHeadStart(headStart());
}

bool Players::hasRivalPeople() const {
    return hasRivalsAmong(peoplesChairs());
}

bool Players::hasRivalsAmong(const Seats& seats) const {
    return !seats.empty() && !without(seats, m_sides.partyOf(seats.front())).empty();
}

Players Players::withStrongerBots() const {
    Players players = *this;
    for (Player& player : players.m_seated) {
        if (player.bot && !player.bot->rung()) {
            player.bot = stronger(player.bot->level());
        }
    }
    return players;
}

Peers peersOf(Seat seat, const Players& players) {
    std::vector<Bot> chairs;
    for (const Player& player : players.all()) {
        // A person may do anything.
        chairs.push_back(player.bot ? Bot(Mind(*player.bot, std::nullopt)) : Bot(Yardstick::Random));
    }
    return peersOf(seat, players.sides(), chairs);
}

Players playersAt(const SetUp& setUp) {
    Players players;
    for (const Seat chair : allSeats(setUp.seatCount())) {
        const std::optional<Person>& person = setUp.personIn(chair);
        players.append(person ? Player::of(*person)
                              : Player::animal(setUp.characterOf(chair), setUp.strengthOf(chair)));
    }
    players.setSides(setUp.sides());
    return players;
}

Players playersOf(const QList<Person>& people) {
    Players players;
    for (const Person& person : people) {
        players.append(Player::of(person));
    }
    return players;
}

Players playersFor(const QList<std::optional<Mind>>& chairs, const SetUp& usual, People& people) {
    const Players regulars = playersAt(usual);
    Seats waiting = regulars.people();
    SetUp animals;
    for (const Seat chair : allSeats(static_cast<int>(chairs.size()))) {
        if (const std::optional<Mind>& bot = chairs.at(numberOf(chair)); bot && bot->character) {
            animals.setCharacter(chair, *bot->character);
        }
    }
    Players players;
    for (const std::optional<Mind>& bot : chairs) {
        if (bot) {
            players.append(Player::animal(
                bot->character.value_or(animals.characterOf(seatAt(players.seatCount()))), bot->strength));
        } else if (!waiting.empty()) {
            players.append(regulars[waiting.takeFirst()]);
        } else {
            players.append(Player::of(nextGuestAt(players, people)));
        }
    }
    return players;
}

} // namespace gavestan
