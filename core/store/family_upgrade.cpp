#include "core/store/family_upgrade.h"

#include "core/store/person_names.h"
#include "core/store/record_reader.h"
#include "core/store/sitters.h"

#include <QCryptographicHash>

namespace gavestan {
namespace {

struct Sighting {
    Person person;
    bool hasId = false;
    qint64 started = 0;
};

/// Each seat of a person whom the family does not know by its id, the latest first.
QList<Sighting> strangersIn(const DataFolder& folder, const Family& family) {
    using enum DataFolder::Shelf;
    QList<Sighting> sightings;
    for (const QString& path :
         folder.filesOn(Finished) + folder.filesOn(Autosave) + folder.filesOn(ThrownAway)) {
        try {
            const Record record = readRecord(path).record;
            const PerSeat<std::optional<Person>> sitters = sittersOf(record, {});
            for (const Seat seat : allSeats(record.transcript.seatCount)) {
                if (sitters[seat] && !family.withId(sitters[seat]->id)) {
                    sightings.append({*sitters[seat], !record.seats.at(numberOf(seat)).person.isEmpty(),
                                      record.started.isValid() ? record.started.toMSecsSinceEpoch() : 0});
                }
            }
        } catch (const FileError&) {
            continue; // the record book tells of it
        }
    }
    std::ranges::stable_sort(sightings, std::greater(), &Sighting::started);
    return sightings;
}

QString idThatNameHad(const QString& name) {
    return QCryptographicHash::hash(comparableName(name).toUtf8(), QCryptographicHash::Sha256)
        .first(16)
        .toHex();
}

/// Whom release 0.2 took this stranger for. Two people whose names are drawn alike may be stored.
std::optional<Person> takenFor(const Sighting& sighting, const Family& family) {
    const QString& name = sighting.person.name;
    const QList<Person> listed = family.listed();
    auto found = std::ranges::find(listed, name, &Person::name);
    if (found == listed.end()) {
        found = std::ranges::find(listed, comparableName(name),
                                  [](const Person& person) { return comparableName(person.name); });
    }
    if (found != listed.end()) {
        return *found;
    }
    return sighting.hasId ? std::nullopt : family.withId(idThatNameHad(name));
}

} // namespace

Family withOwnersOfGames(Family family, const DataFolder& folder) {
    Person guest = family.guest().value_or(Person::newGuest(1));
    if (guest.id == anyGuest) {
        guest.id = Person::newId();
        family.merge(anyGuest, guest.id);
    }
    family.put(guest);

    const QList<Sighting> sightings = strangersIn(folder, family);
    for (const Sighting& sighting : sightings) {
        const Person& stranger = sighting.person;
        if (stranger.guestNumber > 1 || family.withId(stranger.id)) {
            continue;
        }
        if (const std::optional<Person> owner = stranger.isGuest() ? guest : takenFor(sighting, family)) {
            family.merge(stranger.id, owner->id);
        }
    }
    for (const Sighting& sighting : sightings) {
        if (Person former = sighting.person; !former.name.isEmpty() && !family.withId(former.id)) {
            former.isRemoved = true;
            family.put(former);
        }
    }
    return family;
}

} // namespace gavestan
