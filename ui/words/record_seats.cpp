#include "ui/words/record_seats.h"

#include "core/records/qt_text.h"
#include "core/store/sitters.h"
#include "core/store/upgrade.h"
#include "ui/words/player_wording.h"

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

Player personInSeat(const Person& person, const Family& family) {
    Player player = Player::of(person);
    player.isVisitor = player.isVisitor || !family.withId(person.id);
    return player;
}

} // namespace

Players playersOf(const Record& record, const Family& family) {
    const PerSeat<std::optional<Person>> sitters = sittersOf(record, family);
    Players players;
    for (const Seat seat : allSeats(record.transcript.seatCount)) {
        const RecordSeat& written = record.seats.at(numberOf(seat));
        Player player = sitters[seat] ? personInSeat(*sitters[seat], family) : botInSeat(written, players);
        player.bot = written.strength();
        players.append(player);
    }
    players.setHeadStart(record.transcript.headStart);
    players.setSides(record.transcript.sides);
    return players;
}

QList<RecordSeat> seatsOf(const Players& players) {
    QList<RecordSeat> seats;
    for (const Seat seat : allSeats(players.seatCount())) {
        const Player& player = players[seat];
        seats.append(player.bot ? RecordSeat::ofBot(bareName(player), {*player.bot, player.character})
                                : RecordSeat{bareName(player)});
        seats.last().person = player.isPerson() ? player.id : QString();
        seats.last().guestNumber = player.guestNumber;
        if (player.isPerson() || player.portrait == Portrait::Fox) {
            seats.last().portrait = toQString(nameOf(portraitNames, player.portrait));
        }
    }
    return seats;
}

RecordedSeats recordedSeatsOf(const Players& players) {
    return {seatsOf(players), players.headStart(), players.sides()};
}

} // namespace gavestan
