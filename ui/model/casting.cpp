#include "ui/model/casting.h"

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
            players.append({{}, firstUnused(peoplePortraits(), players)});
        }
    }
    return Cast(players);
}

Cast castOf(const QList<RecordSeat>& seats, const PeopleModel& people) {
    QList<Player> players;
    for (const RecordSeat& seat : seats) {
        const QString name = plainName(seat.name);
        const std::optional<Level> level = seat.level();
        if (const auto animal = animalCalled(name); level && animal) {
            players.append({{}, *animal, level});
        } else if (const auto person = people.withName(name); !level && person) {
            players.append(person->player());
        } else {
            players.append({name, firstUnused(level ? botPortraits() : peoplePortraits(), players), level});
        }
    }
    return Cast(players);
}

} // namespace gavestan
