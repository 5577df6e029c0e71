#include "ui/present/record_seats.h"

#include "core/store/qt_text.h"
#include "ui/present/player_wording.h"

namespace gavestan {
namespace {

Player botInSeat(const RecordSeat& seat, const Players& others) {
    if (named<Portrait>(portraitNames, seat.portrait) == Portrait::Fox) {
        return Player::fox(*seat.strength());
    }
    const QString name = plainName(seat.name);
    const std::optional<Character> called = animalCalled(name);
    const std::optional<Character> character = seat.character ? seat.character : called;
    Player bot = Player::animal(character.value_or(*characterWith(others.firstUnused(botPortraits))),
                                *seat.strength());
    bot.character = character;
    bot.name = called && called == character ? QString() : shortened(name);
    return bot;
}

/// A name that only looks like that of somebody in another chair finds nobody.
std::optional<Person> knownPersonIn(const RecordSeat& seat, const Record& record,
                                    const QList<Person>& people) {
    std::optional<Person> known = findPerson(people, seat.person, seat.name);
    if (known && known->id != seat.person &&
        std::ranges::count(record.seats, known->id, &RecordSeat::person) > 0) {
        return std::nullopt;
    }
    return known;
}

Player personInSeat(const RecordSeat& seat, const Record& record, const QList<Person>& people,
                    const Players& others) {
    const std::optional<Person> known = knownPersonIn(seat, record, people);
    if (known && !known->isGuest()) {
        return Player::of(*known);
    }
    const std::optional<Portrait> written = named<Portrait>(portraitNames, seat.portrait);
    const Portrait portrait =
        std::ranges::count(peoplePortraits, written) > 0 ? *written : others.firstUnused(peoplePortraits);
    if (known) {
        Player guest = Player::guest(others.guestCount() + 1, portrait);
        guest.textPreferences = known->textPreferences;
        return guest;
    }
    return Player::of({seat.person.isEmpty() ? personIdFor(seat.name) : seat.person,
                       shortened(plainName(seat.name)), portrait});
}

} // namespace

Players playersOf(const Record& record, const QList<Person>& people) {
    Players players;
    for (const Seat seat : allSeats(record.transcript.seatCount)) {
        const RecordSeat& written = record.seats.at(numberOf(seat));
        Player player = record.isPersonsChair(seat) ? personInSeat(written, record, people, players)
                                                    : botInSeat(written, players);
        player.bot = written.strength();
        players.append(player);
    }
    players.setHeadStart(record.transcript.headStart);
    return players;
}

QList<RecordSeat> seatsOf(const Players& players) {
    QList<RecordSeat> seats;
    for (const Seat seat : allSeats(players.seatCount())) {
        const Player& player = players[seat];
        seats.append(player.bot ? RecordSeat::ofBot(bareName(player), {*player.bot, player.character})
                                : RecordSeat{bareName(player)});
        seats.last().person = player.personId();
        if (player.isPerson() || player.portrait == Portrait::Fox) {
            seats.last().portrait = toQString(nameOf(portraitNames, player.portrait));
        }
    }
    return seats;
}

Lineup lineupOf(const Players& players) {
    return {seatsOf(players), players.headStart()};
}

} // namespace gavestan
