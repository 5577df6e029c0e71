#include "core/store/sitters.h"

#include "core/game/names.h"
#include "core/records/qt_text.h"
#include "core/store/person_names.h"

namespace gavestan {
namespace {

/// Releases 0.1 and 0.2 told their guests apart only by the digit in a name such as "Guest 2".
Person unnumberedGuest(const QString& name) {
    const auto* digit = std::ranges::find_if(name, [](QChar letter) { return letter.digitValue() > 1; });
    const int number = digit == name.end() ? 1 : digit->digitValue();
    return {.id = anyGuest + (number == 1 ? QString() : u'-' + QString::number(number)),
            .name = {},
            .guestNumber = number};
}

Person asWritten(const RecordSeat& seat) {
    const QString name = shortened(plainName(seat.name));
    if (seat.guestNumber > 0 && !seat.person.isEmpty()) {
        return {.id = seat.person, .name = {}, .guestNumber = seat.guestNumber};
    }
    if (seat.person == anyGuest || (seat.person.isEmpty() && name.isEmpty())) {
        return unnumberedGuest(name);
    }
    return {seat.person.isEmpty() ? "name:" + name : seat.person, name};
}

/// The one that is written, or else one that nobody before them has.
Portrait portraitIn(const RecordSeat& seat, const PerSeat<std::optional<Person>>& others) {
    const std::optional<Portrait> written = named<Portrait>(portraitNames, seat.portrait);
    if (std::ranges::count(peoplePortraits, written) > 0) {
        return *written;
    }
    return *std::ranges::find_if(peoplePortraits, [&](Portrait portrait) {
        return std::ranges::none_of(allSeats(mostSeats), [&](Seat other) {
            return others[other] && others[other]->portrait == portrait;
        });
    });
}

} // namespace

PerSeat<std::optional<Person>> sittersOf(const Record& record, const Family& family) {
    PerSeat<std::optional<Person>> sitters;
    QStringList seated;
    for (const Seat seat : allSeats(record.transcript.seatCount)) {
        if (!record.isPersonsChair(seat)) {
            continue;
        }
        const RecordSeat& written = record.seats.at(numberOf(seat));
        Person person = asWritten(written);
        person.portrait = portraitIn(written, sitters);

        // Of two chairs that lead to one person, theirs is the one with their own id, or else the first.
        const QString id = family.presentId(person.id);
        if (seated.contains(id) ||
            (id != person.id && std::ranges::count(record.seats, id, &RecordSeat::person) > 0)) {
            person.id += u'/' + QString::number(numberOf(seat));
        }
        sitters[seat] = family.withId(person.id).value_or(person);
        seated.append(sitters[seat]->id);
    }
    return sitters;
}

} // namespace gavestan
