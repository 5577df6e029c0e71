#pragma once

#include "core/store/disk_errand.h"
#include "core/store/people_file.h"
#include "core/store/settings_json.h"

#include <QByteArray>
#include <QMap>
#include <QObject>

namespace gavestan {

/// What is kept of one person's phone.
struct StoredPhone {
    /// True also before their phone has joined.
    bool playsOnAPhone = false;
    /// In Base64, or empty.
    QString key{};
    /// That of the phone which they had before.
    QString formerKey{};
};

/// The family's people and what they chose, in `people.json`, `settings.json` and `phone-keys.json`. Each
/// change is written as it is made. See docs/data.md.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(const QString& dataFolder);
    ~Settings() override { finishSaving(); }
    Q_DISABLE_COPY_MOVE(Settings)

    static QString usualFolder();

    const QString& folder() const { return m_folder; }
    /// What the player should be told about the files that have been read since the last call.
    QList<FileTrouble> takeTroubles();

    /// Writes whatever the files lack, as they do after a failure or once the folder has been deleted.
    /// It gives true if nothing is lacking any more.
    bool save();
    /// The same without waiting, once `writeInTheBackground` has been called.
    void saveSoon();
    /// Waits for what `saveSoon` has begun.
    void finishSaving() { m_errand.finish(); }
    /// From now on a change does not wait for the disk. That takes an event loop.
    void writeInTheBackground() { m_writesInTheBackground = true; }
    bool hasUnsavedPeople() const { return m_files.people.hasUnsavedChanges(); }
    bool hasUnsavedSettings() const {
        return m_files.settings.hasUnsavedChanges() || m_files.keys.hasUnsavedChanges();
    }

    const Preferences& preferences() const { return m_preferences; }
    /// Stores only what differs, so that what `useForThisRun` set is not stored along the way.
    void setPreferences(const Preferences& preferences);
    void useForThisRun(const Preferences& preferences);

    template <class Value>
    void set(Value Preferences::* preference, Value value) {
        Preferences changed = m_preferences;
        changed.*preference = std::move(value);
        setPreferences(changed);
    }

    People& people() { return m_people; }
    /// Takes up what other copies of the program have done to the people.
    void reloadPeople();

    /// Whoever is on the Journey and at the puzzles: as chosen, or else the first person at the table.
    Person traveller() const;
    /// Those who are here tonight, and never nobody: as chosen, or else the people at the table.
    QList<Person> company() const;
    /// The traveller becomes one of them.
    void setCompany(const QStringList& ids);
    /// For somebody who has come, perhaps in another's place. Either id may be empty.
    void changeCompany(const QString& leaves, const QString& joins);

    SetUp setUp() const { return stored().setUp(m_people); }
    void setSetUp(const SetUp& setUp);

    bool wasLessonOffered(const GameKind& game) const { return stored().wasLessonOffered.value(&game); }
    void noteLessonOffered(const GameKind& game);
    bool wasOffered(Offer offer) const { return stored().wasOffered.value(offer); }
    void noteOffered(Offer offer);

    /// By person.
    QMap<QString, StoredPhone> phones() const;
    void setPhone(const QString& person, const StoredPhone& phone);
    /// The address for phones that somebody has chosen, if any.
    QString phoneAddress() const { return stored().phoneAddress; }
    void setPhoneAddress(const QString& address);

    QByteArray windowGeometry() const { return QByteArray::fromBase64(stored().window.toLatin1()); }
    void setWindowGeometry(const QByteArray& geometry);

signals:
    void preferencesChanged();
    void companyChanged();
    void troubleFound();
    void saveFailed(const gavestan::FileProblem& problem);

private:
    /// A copy of them can be saved on another thread.
    struct Files {
        JsonFile settings;
        PeopleFile people;
        JsonFile keys;

        QList<FileProblem> save();
        QList<FileTrouble> takeTroubles() {
            return people.takeTroubles() + settings.takeTroubles() + keys.takeTroubles();
        }
    };

    StoredSettings stored() const { return readSettings(m_files.settings.contents()).contents; }
    /// Writes only what it changes, since another copy may have changed the rest.
    void edit(const std::function<void(StoredSettings&)>& edit);
    void pinGuest();
    bool report(const QList<FileProblem>& problems);

    QString m_folder;
    Files m_files;
    QList<FileTrouble> m_troubles;
    Preferences m_preferences;
    People m_people;
    bool m_writesInTheBackground = false;
    bool m_isAnotherSaveDue = false;
    DiskErrand m_errand;
};

} // namespace gavestan
