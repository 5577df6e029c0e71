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
      m_files{{QDir(dataFolder).filePath("settings.json"), settingsVersion},
              PeopleFile(dataFolder),
              {QDir(dataFolder).filePath("phone-keys.json"), keysVersion, Readers::OwnerOnly}} {
    m_troubles = upgradeDataFolder(dataFolder, m_files.settings, m_files.people);
    const auto settings =
        readSettings(m_files.settings.contents(), {firstLanguage(QCoreApplication::applicationDirPath())});
    m_troubles += troublesWith(m_files.settings.path(), settings.problems) +
                  troublesWith(m_files.people.path(), readFamily(m_files.people.contents()).problems);
    m_preferences = settings.contents.preferences;
    m_people.setFamily(m_files.people.family());

    connect(&m_people, &People::guestLeaving, this, &Settings::pinGuest);
    connect(&m_people, &People::edited, this, [this](const Family& before) {
        // Only what has changed, since another copy may have changed the rest.
        m_files.people.change(toJson(before), toJson(m_people.family()));
        saveSoon();
    });
}

QString Settings::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

QList<FileTrouble> Settings::takeTroubles() {
    return m_files.takeTroubles() + std::exchange(m_troubles, {});
}

bool Settings::save() {
    finishSaving();
    return report(m_files.save());
}

void Settings::saveSoon() {
    if (!m_writesInTheBackground) {
        save();
        return;
    }
    m_isAnotherSaveDue = m_errand.isUnderWay();
    if (m_isAnotherSaveDue) {
        return;
    }
    m_troubles += m_files.takeTroubles();
    const auto copy = std::make_shared<Files>(m_files);
    const auto problems = std::make_shared<QList<FileProblem>>();
    const auto goOnFromTheCopy = [this, copy, problems, before = m_files] {
        const Files meanwhile = std::exchange(m_files, *copy);
        m_files.settings.change(before.settings.contents(), meanwhile.settings.contents());
        m_files.people.change(before.people.contents(), meanwhile.people.contents());
        m_files.keys.change(before.keys.contents(), meanwhile.keys.contents());
        report(*problems);
        if (m_isAnotherSaveDue) {
            saveSoon();
        }
    };
    m_errand.start([copy, problems] { *problems = copy->save(); }, goOnFromTheCopy);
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
    if (!m_errand.isUnderWay()) { // or the file is about to be replaced
        m_files.people.reload();
    }
    m_people.setFamily(m_files.people.family());
    if (m_files.people.hasTroubles()) {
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
    const QJsonObject keys = m_files.keys.contents()["keys"].toObject();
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
    if (!phone.key.isEmpty() || m_files.keys.contents()["keys"][person].isObject()) {
        m_files.keys.change({}, {{"keys", QJsonObject{{person, keys}}}});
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
    m_files.settings.change(before, toJson(settings));
    saveSoon();
}

bool Settings::report(const QList<FileProblem>& problems) {
    for (const FileProblem& problem : problems) {
        emit saveFailed(problem);
    }
    if (m_files.settings.hasTroubles() || m_files.people.hasTroubles() || m_files.keys.hasTroubles()) {
        emit troubleFound();
    }
    return problems.isEmpty();
}

QList<FileProblem> Settings::Files::save() {
    QList<FileProblem> problems;
    const auto attempt = [&](const auto& write) {
        try {
            write();
        } catch (const FileError& error) {
            problems.append(error.problem());
        }
    };
    attempt([this] { people.saveWithSpare(); });
    attempt([this] { keys.save(); });
    attempt([this] { settings.save(); });
    return problems;
}

} // namespace gavestan
