#include "core/store/people_json.h"

#include "core/store/person_names.h"

namespace gavestan {
namespace {

void describeName(JsonKeys& keys, Person& person) {
    keys.value(
        "name", [&](const JsonField& field) { person.name = plainName(field.name()); },
        [&] { return person.name.isEmpty() ? QJsonValue() : person.name; });
    if (keys.isReading() || person.isGuest()) {
        keys.number("guest", person.guestNumber, 1, mostSeats);
    } else {
        keys.value("guest", {}, [] { return QJsonValue(); });
    }
    QStringList portraits;
    for (const Portrait portrait : peoplePortraits) {
        portraits.append(toQString(nameOf(portraitNames, portrait)));
    }
    QString portrait = toQString(nameOf(portraitNames, person.portrait));
    keys.text("portrait", portrait, portraits);
    person.portrait = *named<Portrait>(portraitNames, portrait);
}

void describe(JsonKeys& keys, Person& person) {
    constexpr int moreGamesThanAnybodyPlays = 1'000'000;
    TextPreferences& reading = person.textPreferences;
    int clovers = countOf(person.clovers);
    describeName(keys, person);
    reading.isPolite = keys.isReading() ? isElder(person.portrait) : reading.isPolite;
    keys.flag("removed", person.isRemoved);
    keys.choice("language", reading.language, languageCodes);
    keys.flag("largeText", reading.isLarge);
    keys.flag("polite", reading.isPolite);
    keys.flag("pictures", reading.needsPictures);
    keys.number("clovers", clovers, 0, mostClovers);
    person.clovers = cloversOf(clovers);
    keys.group("form", [&](JsonKeys& games) {
        for (const QString& game : games.idsOr(person.recentResults.keys())) {
            games.group(game, [&](JsonKeys& results) {
                results.number("steps", person.recentResults[game].steps, 0, RecentResults::highest);
                results.number("games", person.recentResults[game].games, 0, moreGamesThanAnybodyPlays);
            });
        }
    });
}

/// Throws `FileError` for an entry that is nobody.
QJsonObject readEntry(const QString& id, const JsonField& field, ReadJson<Family>& read) {
    JsonKeys keys(field, read.problems);
    Person person{id, {}};
    QString sameAs;
    describe(keys, person);
    keys.text("sameAs", sameAs);
    if (person.name.isEmpty() && !person.isGuest() && sameAs.isEmpty() && id != anyGuest) {
        field.member("name").refuse(FileProblem::Cause::MissingKey);
    }
    person.guestNumber = person.name.isEmpty() ? std::max(1, person.guestNumber) : 0;
    person.isRemoved = person.isRemoved && !person.isGuest();
    Family& family = read.contents;
    if (!sameAs.isEmpty()) {
        family.merge(id, sameAs);
    } else if (person.guestNumber == 1 && family.guest()) { // two copies of the program have each made one
        family.merge(id, family.guest()->id);
    } else {
        family.put(person);
    }
    return keys.values();
}

} // namespace

ReadJson<Family> readFamily(const QJsonObject& file) {
    ReadJson<Family> read;
    JsonKeys keys(JsonField{file}, read.problems);
    keys.group("people", [&](JsonKeys& people) {
        for (const QString& id : people.idsOr({})) {
            QJsonObject entry;
            people.value(
                id, [&](const JsonField& field) { entry = readEntry(id, field, read); },
                [&] { return entry; });
        }
    });
    std::ranges::stable_sort(read.contents.people, {}, &Person::name);
    read.values = keys.values();
    return read;
}

QJsonObject toJson(const Family& family) {
    QJsonObject byId;
    for (Person person : family.people) {
        JsonKeys keys;
        describe(keys, person);
        byId.insert(person.id, keys.values());
    }
    for (const QString& id : family.sameAs.keys()) {
        byId.insert(id, QJsonObject{{"sameAs", family.sameAs[id]}});
    }
    return {{"people", byId}};
}

} // namespace gavestan
