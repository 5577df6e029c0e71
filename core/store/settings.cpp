#include "core/store/settings.h"

#include "core/records/qt_text.h"
#include "core/records/whole_file.h"
#include "core/store/people_json.h"
#include "core/store/upgrade.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace gavestan {
namespace {

constexpr int settingsVersion = 2;
constexpr int keysVersion = 1;

} // namespace

Settings::Settings(const QString& dataFolder)
    : m_folder(dataFolder),
      m_settingsFile(QDir(dataFolder).filePath("settings.json"), settingsVersion),
      m_peopleFile(dataFolder),
      m_keysFile(QDir(dataFolder).filePath("phone-keys.json"), keysVersion, Readers::OwnerOnly) {
    m_troubles = upgradeDataFolder(dataFolder, m_settingsFile, m_peopleFile);
    const auto settings =
        readSettings(m_settingsFile.contents(), {firstLanguage(QCoreApplication::applicationDirPath())});
    m_troubles += troublesWith(m_settingsFile.path(), settings.problems) +
                  troublesWith(m_peopleFile.path(), readFamily(m_peopleFile.contents()).problems);
    m_preferences = settings.contents.preferences;
    m_people.setFamily(m_peopleFile.family());

    connect(&m_people, &People::guestLeaving, this, &Settings::pinGuest);
    connect(&m_people, &People::edited, this, [this](const Family& before) {
        // Only what has changed, since another copy may have changed the rest.
        m_peopleFile.change(toJson(before), toJson(m_people.family()));
        save();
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
    edit([&](StoredSettings& settings) { settings.preferences = preferences; });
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

QList<Person> Settings::company() const {
    QList<Person> company;
    const auto takeAlong = [&](const std::optional<Person>& person) {
        if (person && company.size() < mostSeats &&
            std::ranges::count(company, person->id, &Person::id) == 0) {
            company.append(*person);
        }
    };
    for (const QString& id : m_preferences.company) {
        takeAlong(personStoredAs(id, m_people));
    }
    if (company.isEmpty()) {
        const SetUp usual = setUp();
        for (const Seat chair : allSeats(usual.seatCount())) {
            takeAlong(usual.personIn(chair));
        }
    }
    return company.isEmpty() ? QList{traveller()} : company;
}

void Settings::setCompany(const QStringList& ids) {
    Preferences changed = m_preferences;
    changed.company = ids;
    if (!ids.isEmpty() && !ids.contains(traveller().id)) {
        changed.traveller = ids.first();
    }
    setPreferences(changed);
    emit companyChanged();
}

void Settings::changeCompany(const QString& leaves, const QString& joins) {
    if (m_preferences.company.isEmpty()) { // it still follows the chairs
        return;
    }
    QStringList ids;
    std::ranges::transform(company(), std::back_inserter(ids), &Person::id);
    ids.removeAll(leaves == joins ? QString() : leaves);
    if (!joins.isEmpty() && !ids.contains(joins)) {
        ids = ids.mid(0, mostSeats - 1) << joins;
    }
    setCompany(ids);
}

void Settings::setSetUp(const SetUp& setUp) {
    edit([&](StoredSettings& settings) { settings.setSetUp(setUp); });
}

void Settings::noteLessonOffered(const GameKind& game) {
    edit([&](StoredSettings& settings) { settings.wasLessonOffered[&game] = true; });
}

void Settings::noteOffered(Offer offer) {
    edit([=](StoredSettings& settings) { settings.wasOffered[offer] = true; });
}

QMap<QString, StoredPhone> Settings::phones() const {
    const QMap<QString, bool> players = stored().playsOnAPhone;
    const QJsonObject keys = m_keysFile.contents()["keys"].toObject();
    QMap<QString, StoredPhone> phones;
    for (const QString& person : players.keys() + keys.keys()) {
        const bool plays = players[person];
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
    edit([&](StoredSettings& settings) { settings.playsOnAPhone[person] = phone.playsOnAPhone; });
}

void Settings::setPhoneAddress(const QString& address) {
    edit([&](StoredSettings& settings) { settings.phoneAddress = address; });
}

void Settings::setWindowGeometry(const QByteArray& geometry) {
    edit([&](StoredSettings& settings) { settings.window = geometry.toBase64(); });
}

/// The guest may have a chair, or be the traveller, only by default. Those are stored by id, which changes
/// nothing yet, so that they stay with the person who is about to take a name.
void Settings::pinGuest() {
    setSetUp(setUp());
    if (traveller().isGuest()) {
        set(&Preferences::traveller, traveller().id);
    }
}

void Settings::edit(const std::function<void(StoredSettings&)>& edit) {
    StoredSettings settings = stored();
    settings.preferences = m_preferences;
    const QJsonObject before = toJson(settings);
    edit(settings);
    m_settingsFile.change(before, toJson(settings));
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

} // namespace gavestan
