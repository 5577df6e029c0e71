#include "ui/model/settings.h"

#include "core/game/names.h"
#include "core/games.h"
#include "core/store/data_folder.h"
#include "core/store/qt_text.h"
#include "core/store/record_reader.h"
#include "core/store/record_writer.h"
#include "ui/presenter/record_wording.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

namespace gavestan {
namespace {

constexpr int settingsVersion = 1;

QString fileIn(const QString& folder) {
    return QDir(folder).filePath("settings.ini");
}

bool isDamaged(const QString& path) {
    const QSettings file(path, QSettings::IniFormat);
    const bool holdsNothing = file.allKeys().isEmpty(); // which also parses every section
    return file.status() == QSettings::FormatError ||
           (file.status() == QSettings::NoError && holdsNothing && QFileInfo(path).size() > 0);
}

bool isWritableFolder(const QString& folder) {
    const QString path = fileIn(folder);
    return QDir().mkpath(folder) && QFileInfo(QFile::exists(path) ? path : folder).isWritable();
}

Phrase setAsideIfDamaged(const QString& path) {
    if (!isDamaged(path)) {
        return {};
    }
    const QString aside = asideName(path);
    // A copy, so that the lines that can be read stay in use.
    QFile::copy(path, aside);
    return [=] {
        return Tr::tr("Some settings could not be read. A copy of the file is kept as %1.")
            .arg(pathInWords(aside));
    };
}

template <class Enum>
Enum readChoice(const QSettings& file, const QString& key, std::span<const std::string_view> names,
                Enum usual) {
    return named<Enum>(names, file.value(key).toString()).value_or(usual);
}

Preferences readPreferences(const QSettings& file) {
    Preferences read;
    read.language = readChoice(file, "language", languageCodes, languageFor(QLocale::system().uiLanguages()));
    read.pace = readChoice(file, "pace", paceNames, read.pace);
    read.reducedMotion = file.value("reducedMotion", read.reducedMotion).toBool();
    read.memoryAids = file.value("memoryAids", read.memoryAids).toBool();
    read.waitAtShowdown = file.value("waitAtShowdown", read.waitAtShowdown).toBool();
    read.volume = std::clamp(file.value("volume", read.volume).toInt(), 0, 100);
    read.muted = file.value("muted", read.muted).toBool();
    read.openHands = file.value("openHands", read.openHands).toBool();
    read.wholePile = file.value("wholePile", read.wholePile).toBool();
    return read;
}

QVariantMap asStored(const Preferences& preferences) {
    return {{"language", toQString(nameOf(languageCodes, preferences.language))},
            {"pace", toQString(nameOf(paceNames, preferences.pace))},
            {"reducedMotion", preferences.reducedMotion},
            {"memoryAids", preferences.memoryAids},
            {"waitAtShowdown", preferences.waitAtShowdown},
            {"volume", preferences.volume},
            {"muted", preferences.muted},
            {"openHands", preferences.openHands},
            {"wholePile", preferences.wholePile}};
}

QList<Person> readPeople(QSettings& file) {
    QList<Person> people;
    file.beginGroup("people");
    for (const QString& id : file.childGroups()) {
        const QString name = plainName(file.value(id + "/name").toString());
        const Portrait portrait = readChoice(file, id + "/portrait", portraitNames, Portrait::Sun);
        const Reading reading{named<Language>(languageCodes, file.value(id + "/language").toString()),
                              file.value(id + "/largeText").toBool()};
        if (id == Person::guest().id) {
            people.append({id, {}, Person::guest().portrait, reading});
        } else if (!name.isEmpty()) {
            people.append(
                {id, name, peoplePortraits().contains(portrait) ? portrait : Portrait::Sun, reading});
        }
    }
    file.endGroup();
    std::ranges::sort(people, {}, &Person::name);
    return people;
}

QString rulesKey(const GameKind& game) {
    return "rules/" + toQString(game.facts().id);
}

QString lessonKey(const GameKind& game) {
    return "lessonOffered/" + toQString(game.facts().id);
}

RulesChoice rulesFrom(const GameKind& game, const QString& stored) {
    if (const auto preset = named<Preset>(presetNames, stored)) {
        return *preset;
    }
    const QJsonDocument house = QJsonDocument::fromJson(stored.toUtf8());
    try {
        return house.isObject() ? RulesChoice(readOptions(game, JsonField(house.object()))) : Preset::Family;
    } catch (const RecordError&) {
        return Preset::Family;
    }
}

QString asStored(const GameKind& game, const RulesChoice& rules) {
    const Preset* preset = std::get_if<Preset>(&rules);
    return preset != nullptr ? toQString(nameOf(presetNames, *preset))
                             : jsonText(optionsToJson(game, std::get<Options>(rules)));
}

} // namespace

Settings::Settings(const QString& dataFolder)
    : m_folder(dataFolder),
      m_isWritable(isWritableFolder(dataFolder)),
      m_trouble(m_isWritable ? setAsideIfDamaged(fileIn(dataFolder)) : Phrase()),
      m_file(fileIn(dataFolder), QSettings::IniFormat),
      m_preferences(readPreferences(m_file)),
      m_people(readPeople(m_file)) {
    connect(&m_people, &PeopleModel::remembered, this, &Settings::storePerson);
    connect(&m_people, &PeopleModel::forgotten, this,
            [this](const QString& id) { m_file.remove("people/" + id); });
    if (m_trouble) {
        store("version", settingsVersion); // rewrites the file, so that the player is told only once
    }
}

QString Settings::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

void Settings::setPreferences(const Preferences& preferences) {
    const QVariantMap before = asStored(m_preferences);
    const QVariantMap after = asStored(preferences);
    for (const QString& key : after.keys()) {
        if (after[key] != before[key]) {
            store(key, after[key]);
        }
    }
    useForThisRun(preferences);
}

void Settings::useForThisRun(const Preferences& preferences) {
    if (std::exchange(m_preferences, preferences) != preferences) {
        emit preferencesChanged();
    }
}

SetUp Settings::setUp() const {
    SetUp setUp;
    setUp.refresh(m_people);
    for (const GameKind* game : allGames()) {
        setUp.setRules(*game, rulesFrom(*game, m_file.value(rulesKey(*game)).toString()));
    }
    if (const GameKind* game = findGame(m_file.value("table/game").toString().toStdString())) {
        setUp.setGame(*game);
    }
    if (const QStringList chairs = m_file.value("table/chairs").toStringList(); !chairs.isEmpty()) {
        setUp.setSeatCount(static_cast<int>(chairs.size()));
        for (const Seat chair : allSeats(setUp.seatCount())) {
            setUp.seat(chair, m_people.withId(chairs.value(numberOf(chair))));
        }
        // A table that was stored without levels had medium bots.
        const QStringList levels = m_file.value("table/levels").toStringList();
        for (const Seat chair : allSeats(mostSeats)) {
            const std::string level = levels.value(numberOf(chair)).toStdString();
            setUp.setLevel(chair, named<Level>(levelNames, level).value_or(Level::Medium));
        }
    }
    setUp.setTerms({std::clamp(m_file.value("table/match").toInt(), 1, Match::longest),
                    m_file.value("table/undo", true).toBool()});
    return setUp;
}

void Settings::setSetUp(const SetUp& setUp) {
    QStringList chairs;
    for (const Seat chair : allSeats(setUp.seatCount())) {
        const std::optional<Person>& person = setUp.personIn(chair);
        chairs.append(person ? person->id : "bot");
    }
    QStringList levels;
    for (const Seat chair : allSeats(mostSeats)) {
        levels.append(toQString(nameOf(levelNames, setUp.levelOf(chair))));
    }
    store("table/game", toQString(setUp.game().facts().id));
    store("table/chairs", chairs);
    store("table/levels", levels);
    store("table/match", setUp.terms().winsNeeded);
    store("table/undo", setUp.terms().allowsUndo);
    store(rulesKey(setUp.game()), asStored(setUp.game(), setUp.rulesOf(setUp.game())));
}

bool Settings::wasLessonOffered(const GameKind& game) const {
    return m_file.value(lessonKey(game)).toBool();
}

void Settings::noteLessonOffered(const GameKind& game) {
    store(lessonKey(game), true);
}

QByteArray Settings::windowGeometry() const {
    return QByteArray::fromBase64(m_file.value("window").toString().toLatin1());
}

void Settings::setWindowGeometry(const QByteArray& geometry) {
    store("window", QString::fromLatin1(geometry.toBase64()));
}

void Settings::store(const QString& key, const QVariant& value) {
    if (!m_file.contains("version")) {
        m_file.setValue("version", settingsVersion);
    }
    m_file.setValue(key, value);
}

void Settings::storePerson(const Person& person) {
    const QString key = "people/" + person.id;
    const std::optional<Language> language = person.reading.language;
    if (!person.isGuest()) {
        store(key + "/name", person.name);
        store(key + "/portrait", toQString(nameOf(portraitNames, person.portrait)));
    }
    store(key + "/language", language ? toQString(nameOf(languageCodes, *language)) : QString());
    store(key + "/largeText", person.reading.isLarge);
}

} // namespace gavestan
