#include "core/store/upgrade.h"

#include "core/records/record_reader.h"
#include "core/store/data_folder.h"
#include "core/store/people_json.h"
#include "core/store/person_names.h"
#include "core/store/settings_json.h"
#include "core/store/sitters.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace gavestan {
namespace {

/// Undoes what `QSettings` does to text: quotes around it, a backslash before `\` and `"`, and a first `@`
/// doubled.
QString unquoted(QStringView written) {
    if (written.size() > 1 && written.startsWith(u'"') && written.endsWith(u'"')) {
        written = written.sliced(1).chopped(1);
    }
    QString text;
    for (qsizetype at = written.startsWith(u"@@") ? 1 : 0; at < written.size(); ++at) {
        const QStringView rest = written.sliced(at);
        at += rest.startsWith(uR"(\\)") || rest.startsWith(uR"(\")") ? 1 : 0;
        text.append(written[at]);
    }
    return text;
}

QJsonValue iniValue(const QStringList& path, const QString& written) {
    const QString text = unquoted(written);
    if (path == QStringList{"table", "chairs"} || path == QStringList{"table", "levels"}) {
        return QJsonArray::fromStringList(QString(text).remove(u' ').split(u','));
    }
    const QJsonDocument houseRules = QJsonDocument::fromJson(path.first() == u"rules" ? text.toUtf8() : "");
    return houseRules.isObject() ? QJsonValue(houseRules.object()) : text;
}

QJsonObject nested(const QStringList& path, QJsonValue value) {
    for (qsizetype depth = path.size(); depth-- > 0;) {
        value = QJsonObject{{path.at(depth), value}};
    }
    return value.toObject();
}

/// It reads what `QSettings` wrote, and takes what a person typed as it stands. `QSettings` itself cannot: a
/// stray quote or comma in a name makes it drop people without a word. Every value is still text.
QJsonObject parseIni(const QByteArray& bytes, QList<FileProblem>& problems) {
    QJsonObject values;
    QStringDecoder decoder(markedEncoding(bytes), QStringConverter::Flag::Stateless);
    const QStringList lines = QString(decoder(bytes)).split(u'\n');
    if (decoder.hasError()) {
        problems.append({.cause = FileProblem::Cause::BadEncoding});
    }

    constexpr qsizetype deepestKey = 3; // people/ID/name
    QString section;
    for (qsizetype number = 1; number <= lines.size(); ++number) {
        const QString line = lines.at(number - 1).trimmed();
        const qsizetype equals = line.indexOf(u'=');
        const QStringList path = QString(section + u'/' + line.left(equals).trimmed())
                                     .replace(u'\\', u'/')
                                     .split(u'/', Qt::SkipEmptyParts);
        if (line.isEmpty() || line.startsWith(u';') || line.startsWith(u'#') ||
            (decoder.hasError() && line.contains(QChar::ReplacementCharacter))) {
            continue;
        }
        if (line.startsWith(u'[') && line.endsWith(u']')) {
            section = line.sliced(1).chopped(1).trimmed();
            section = section.compare(u"General", Qt::CaseInsensitive) == 0 ? QString() : section;
        } else if (equals > 0 && !path.isEmpty() && path.size() <= deepestKey) {
            const QJsonValue value = iniValue(path, line.sliced(equals + 1).trimmed());
            values = mergeJson({}, nested(path, value), values);
        } else {
            problems.append({.cause = FileProblem::Cause::NotASetting, .value = line, .number = number});
        }
    }
    return values;
}

/// Each file notes that it has taken in `settings.ini`, which only fills its gaps. True if the people have
/// just done so.
bool takeInIni(const QString& path, JsonFile& settings, JsonFile& people, QList<FileProblem>& problems) {
    const auto lacksIt = [](const JsonFile& file) { return !file.contents().contains("settingsIni"); };
    const bool peopleLackIt = lacksIt(people);
    if ((!peopleLackIt && !lacksIt(settings)) || !QFile::exists(path)) {
        return false;
    }
    try {
        const QJsonObject ini = parseIni(readWholeFile(path), problems);
        const auto takeIn = [&](JsonFile& file, const auto& read) {
            if (lacksIt(file)) {
                problems += read.problems;
                file.fillIn(read.values, {{"settingsIni", true}});
            }
        };
        takeIn(people, readFamily(ini));
        takeIn(settings, readSettings(ini));
    } catch (const FileError& error) {
        problems.append(error.problem());
        return false;
    }
    return peopleLackIt;
}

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

/// Releases 0.1 and 0.2 gave a game to whoever had the name in it, and stored every guest alike. This writes
/// down by id who is who. Anybody else who has played here becomes a removed person, and so can be brought
/// back.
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

} // namespace

QList<FileTrouble> upgradeDataFolder(const QString& folder, JsonFile& settings, JsonFile& people) {
    constexpr int firstVersionWithOwners = 2;
    const QString ini = QDir(folder).filePath("settings.ini");
    QList<FileProblem> problems;
    if (takeInIni(ini, settings, people, problems) ||
        people.contents()["version"].toInt() < firstVersionWithOwners) {
        const Family before = readFamily(people.contents()).contents;
        const Family after = withOwnersOfGames(before, DataFolder(folder));
        people.fillIn({}, mergeJson(toJson(before), toJson(after), people.contents()));
    }
    return troublesWith(ini, problems);
}

std::optional<Character> animalCalled(const QString& name) {
    static const QStringList written{"Kakoli", "Bozbozi", "Pashmak", "Makhmal", "Nok-tala",     "Hapoo",
                                     "کاکلی",  "بزبزی",   "پشمک",    "مخمل",    "نوک\u200cطلا", "هاپو"};
    const qsizetype place = written.indexOf(name);
    return place < 0 ? std::nullopt : std::optional(allCharacters.at(place % allCharacters.size()));
}

} // namespace gavestan
