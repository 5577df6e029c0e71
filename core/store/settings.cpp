#include "core/store/settings.h"

#include "core/store/people_json.h"
#include "core/store/qt_text.h"
#include "core/store/settings_checks.h"
#include "core/store/settings_ini.h"
#include "core/store/settings_json.h"
#include "core/store/whole_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace gavestan {
namespace {

/// Version 1 is `settings.ini`.
constexpr int settingsVersion = 2;
constexpr int keysVersion = 1;

} // namespace

Settings::Settings(const QString& dataFolder)
    : m_folder(dataFolder),
      m_settingsFile(QDir(dataFolder).filePath("settings.json"), settingsVersion),
      m_peopleFile(dataFolder),
      m_keysFile(QDir(dataFolder).filePath("phone-keys.json"), keysVersion, Readers::OwnerOnly) {
    const QJsonValue iniBefore = m_peopleFile.contents()["settingsIni"];
    takeInSettingsIni();
    if (m_peopleFile.needsUpgrade() || m_peopleFile.contents()["settingsIni"] != iniBefore) {
        m_peopleFile.upgrade();
    }
    const CheckedJson settings = checkSettings(m_settingsFile.contents());
    noteTroubles(m_settingsFile.path(), settings.problems);
    noteTroubles(m_peopleFile.path(), checkPeople(m_peopleFile.contents()).problems);
    m_preferences = preferencesFrom(settings.values);
    m_people.setFamily(m_peopleFile.family());

    connect(&m_people, &People::guestLeaving, this, &Settings::pinGuest);
    connect(&m_people, &People::edited, this, [this](const Family& before) {
        // Only what has changed, since another copy may have changed the rest.
        change(m_peopleFile, toJson(before), toJson(m_people.family()));
    });
}

QString Settings::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

QList<FileTrouble> Settings::takeTroubles() {
    return m_peopleFile.takeTroubles() + m_settingsFile.takeTroubles() + m_keysFile.takeTroubles() +
           std::exchange(m_troubles, {});
}

bool Settings::save() {
    const bool arePeopleSaved = save(m_peopleFile);
    const bool areKeysSaved = save(m_keysFile);
    return save(m_settingsFile) && arePeopleSaved && areKeysSaved;
}

void Settings::setPreferences(const Preferences& preferences) {
    change(m_settingsFile, toJson(m_preferences), toJson(preferences));
    useForThisRun(preferences);
}

void Settings::useForThisRun(const Preferences& preferences) {
    if (std::exchange(m_preferences, preferences) != preferences) {
        emit preferencesChanged();
    }
}

void Settings::reloadPeople() {
    m_peopleFile.reload();
    m_people.setFamily(m_peopleFile.family());
    if (m_peopleFile.hasTroubles()) {
        emit troubleFound();
    }
}

Person Settings::traveller() const {
    std::optional<Person> person = personStoredAs(m_preferences.traveller, m_people);
    const SetUp usual = setUp();
    for (const Seat chair : allSeats(usual.seatCount())) {
        person = person ? person : usual.personIn(chair);
    }
    return person.value_or(m_people.guest());
}

SetUp Settings::setUp() const {
    return setUpFrom(checkedSettings(), m_people);
}

void Settings::setSetUp(const SetUp& setUp) {
    change(m_settingsFile, {}, toJson(setUp));
}

bool Settings::wasLessonOffered(const GameKind& game) const {
    return checkedSettings().value("lessonOffered")[toQString(game.facts().id)].toBool();
}

void Settings::noteLessonOffered(const GameKind& game) {
    change(m_settingsFile, {}, {{"lessonOffered", QJsonObject{{toQString(game.facts().id), true}}}});
}

QMap<QString, StoredPhone> Settings::phones() const {
    const QJsonObject players = checkedSettings().value("phones").toObject();
    const QJsonObject keys = m_keysFile.contents()["keys"].toObject();
    QMap<QString, StoredPhone> phones;
    for (const QString& person : players.keys() + keys.keys()) {
        const bool plays = players[person].toBool();
        phones.insert(person, {plays, plays ? keys[person]["key"].toString() : QString(),
                               keys[person]["formerKey"].toString()});
    }
    return phones;
}

void Settings::setPhone(const QString& person, const StoredPhone& phone) {
    const QJsonObject keys{{"key", phone.key}, {"formerKey", phone.formerKey}};
    if (!phone.key.isEmpty() || m_keysFile.contents()["keys"][person].isObject()) {
        m_keysFile.change({}, {{"keys", QJsonObject{{person, keys}}}});
    }
    change(m_settingsFile, {},
           {{"phones", QJsonObject{{person, phone.playsOnAPhone ? true : QJsonValue()}}}});
}

QString Settings::phoneAddress() const {
    return checkedSettings().value("phoneAddress").toString();
}

void Settings::setPhoneAddress(const QString& address) {
    change(m_settingsFile, {}, {{"phoneAddress", address}});
}

QByteArray Settings::windowGeometry() const {
    return QByteArray::fromBase64(checkedSettings().value("window").toString().toLatin1());
}

void Settings::setWindowGeometry(const QByteArray& geometry) {
    change(m_settingsFile, {}, {{"window", QString::fromLatin1(geometry.toBase64())}});
}

/// Each file notes which `settings.ini` it has taken in. So that is read, and complained of, only once; and
/// again if somebody mends it, or brings it back from a backup. It only ever fills gaps.
void Settings::takeInSettingsIni() {
    const QString path = QDir(m_folder).filePath("settings.ini");
    QByteArray bytes;
    try {
        bytes = readWholeFile(path);
    } catch (const FileError& error) {
        if (error.problem().cause != FileProblem::Cause::NoSuchFile) {
            noteTroubles(path, {error.problem()});
        }
        return;
    }
    const QString digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first(16).toHex();
    const auto lacksIt = [&](const JsonFile& file) { return file.contents()["settingsIni"] != digest; };
    if (!lacksIt(m_peopleFile) && !lacksIt(m_settingsFile)) {
        return;
    }
    const SettingsIni ini = parseSettingsIni(bytes);
    noteTroubles(path, ini.problems);
    for (const auto& [file, checked] :
         {std::pair(static_cast<JsonFile*>(&m_peopleFile), checkPeople(ini.people)),
          std::pair(&m_settingsFile, checkSettings(ini.settings))}) {
        if (lacksIt(*file)) {
            noteTroubles(path, checked.problems);
            file->fillIn(checked.values, {{"settingsIni", digest}});
        }
    }
}

/// The guest may have a chair, or be the traveller, only by default. Those are stored by id, which changes
/// nothing yet, so that they stay with the person who is about to take a name.
void Settings::pinGuest() {
    setSetUp(setUp());
    if (traveller().isGuest()) {
        set(&Preferences::traveller, traveller().id);
    }
}

QJsonObject Settings::checkedSettings() const {
    return checkSettings(m_settingsFile.contents()).values;
}

void Settings::change(JsonFile& file, const QJsonObject& before, const QJsonObject& after) {
    file.change(before, after);
    save();
}

bool Settings::save(JsonFile& file) {
    bool isSaved = false;
    try {
        file.save();
        isSaved = true;
    } catch (const FileError& error) {
        emit saveFailed(error.problem());
    }
    if (file.hasTroubles()) {
        emit troubleFound();
    }
    return isSaved;
}

void Settings::noteTroubles(const QString& path, const QList<FileProblem>& problems) {
    for (const FileProblem& problem : problems) {
        m_troubles.append({path, problem});
    }
}

} // namespace gavestan
