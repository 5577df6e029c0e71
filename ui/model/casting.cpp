#include "ui/model/casting.h"

#include "core/game/names.h"
#include "core/store/qt_text.h"

namespace gavestan {
namespace {

Portrait firstUnused(const QList<Portrait>& portraits, const QList<Player>& players) {
    for (const Portrait portrait : portraits) {
        if (std::ranges::none_of(players,
                                 [&](const Player& player) { return player.portrait == portrait; })) {
            return portrait;
        }
    }
    return portraits.first();
}

/// A record holds a bot's name in the language that it was written in.
std::optional<Portrait> animalCalled(const QString& name) {
    static const QList<QStringList> names{{"Kakoli", "کاکلی"},
                                          {"Bozbozi", "بزبزی"},
                                          {"Pashmak", "پشمک"},
                                          {"Makhmal", "مخمل"},
                                          {"Nok-tala", "نوک‌طلا"},
                                          {"Hapoo", "هاپو"}};
    for (const Portrait animal : botPortraits()) {
        if (names.at(static_cast<int>(animal)).contains(name)) {
            return animal;
        }
    }
    return std::nullopt;
}

Player botCalled(const RecordSeat& seat, const QList<Player>& others) {
    const QString name = plainName(seat.name);
    if (const auto animal = animalCalled(name)) {
        return {{}, *animal};
    }
    return {shortened(name), firstUnused(botPortraits(), others)};
}

Player personIn(const RecordSeat& seat, const Record& record, const QList<Person>& people,
                const QList<Player>& others) {
    std::optional<Person> known = findPerson(people, seat.person, seat.name);
    if (known && known->id != seat.person &&
        std::ranges::count(record.seats, known->id, &RecordSeat::person) > 0) {
        known.reset(); // they have another chair, and this is somebody whose name looks like theirs
    }
    if (known && !known->isGuest()) {
        return known->player();
    }
    const std::optional<Portrait> portrait = named<Portrait>(portraitNames, seat.portrait);
    Player player = known ? known->player()
                          : Player{.name = shortened(plainName(seat.name)),
                                   .person = seat.person.isEmpty() ? personIdFor(seat.name) : seat.person};
    player.portrait = portrait > Portrait::Dog ? *portrait : firstUnused(peoplePortraits(), others);
    return player;
}

} // namespace

Player botIn(Seat chair, Level level) {
    // Chair 0 is usually a person's, so the first animal takes chair 1.
    return {{}, botPortraits().at((numberOf(chair) + mostSeats - 1) % mostSeats), level};
}

Cast castFor(const QList<std::optional<Level>>& chairs, const SetUp& usual) {
    const Cast regulars = usual.cast();
    Seats waiting = regulars.people();
    QList<Player> players;
    for (const std::optional<Level>& level : chairs) {
        if (level) {
            players.append(botIn(seatAt(static_cast<int>(players.size())), *level));
        } else if (!waiting.empty()) {
            players.append(regulars[waiting.takeFirst()]);
        } else {
            players.append(Person::guest().player());
            players.last().portrait = firstUnused(peoplePortraits(), players.first(players.size() - 1));
        }
    }
    return Cast(players);
}

Cast castOf(const Record& record, const QList<Person>& people) {
    QList<Player> players;
    for (const Seat seat : allSeats(record.transcript.seatCount)) {
        const RecordSeat& sitter = record.seats.at(numberOf(seat));
        players.append(record.isPersonsChair(seat) ? personIn(sitter, record, people, players)
                                                   : botCalled(sitter, players));
        players.last().bot = sitter.level();
    }
    return Cast(players);
}

QList<RecordSeat> seatsOf(const Cast& cast) {
    QList<RecordSeat> seats;
    for (const Seat seat : allSeats(cast.seatCount())) {
        const Player& player = cast[seat];
        seats.append({.name = cast.bareName(seat)});
        if (player.bot) {
            seats.last().bot = toQString(nameOf(levelNames, *player.bot));
        }
        if (player.isPerson()) {
            seats.last().person = player.person.isEmpty() ? personIdFor(player.name) : player.person;
            seats.last().portrait = toQString(nameOf(portraitNames, player.portrait));
        }
    }
    return seats;
}

} // namespace gavestan
