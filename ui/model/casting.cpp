#include "ui/model/casting.h"

#include "core/game/names.h"
#include "core/store/qt_text.h"

namespace gavestan {
namespace {

Portrait firstUnused(const QList<Portrait>& portraits, const QList<Player>& seated) {
    for (const Portrait portrait : portraits) {
        if (std::ranges::none_of(seated, [&](const Player& player) { return player.portrait == portrait; })) {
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

Players playersFor(const QList<std::optional<Level>>& chairs, const SetUp& usual) {
    const Players regulars = usual.players();
    Seats waiting = regulars.people();
    QList<Player> seated;
    for (const std::optional<Level>& level : chairs) {
        if (level) {
            seated.append(botIn(seatAt(static_cast<int>(seated.size())), *level));
        } else if (!waiting.empty()) {
            seated.append(regulars[waiting.takeFirst()]);
        } else {
            seated.append(Person::guest().player());
            seated.last().portrait = firstUnused(peoplePortraits(), seated.first(seated.size() - 1));
        }
    }
    return Players(seated);
}

Players playersOf(const Record& record, const QList<Person>& people) {
    QList<Player> seated;
    for (const Seat seat : allSeats(record.transcript.seatCount)) {
        const RecordSeat& occupant = record.seats.at(numberOf(seat));
        seated.append(record.isPersonsChair(seat) ? personIn(occupant, record, people, seated)
                                                  : botCalled(occupant, seated));
        seated.last().bot = occupant.level();
    }
    return Players(seated);
}

QList<RecordSeat> seatsOf(const Players& players) {
    QList<RecordSeat> seats;
    for (const Seat seat : allSeats(players.seatCount())) {
        const Player& player = players[seat];
        seats.append({.name = players.bareName(seat)});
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
