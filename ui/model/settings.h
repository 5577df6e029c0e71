#pragma once

#include "ui/model/people_model.h"
#include "ui/model/phrase.h"
#include "ui/model/preferences.h"
#include "ui/model/set_up.h"

#include <QByteArray>
#include <QObject>
#include <QSettings>

namespace gavestan {

/// What the family chose, kept in `settings.ini` in the data folder. See docs/data.md.
class Settings : public QObject {
    Q_OBJECT

public:
    /// A damaged file is set aside, never overwritten.
    explicit Settings(const QString& dataFolder);

    static QString usualFolder();

    const QString& folder() const { return m_folder; }
    /// As it was found.
    bool isWritable() const { return m_isWritable; }
    /// What the player should be told about a file that was found damaged.
    const Phrase& trouble() const { return m_trouble; }

    const Preferences& preferences() const { return m_preferences; }
    /// Stores only what differs, so that what `useForThisRun` set is not stored along the way.
    void setPreferences(const Preferences& preferences);
    void useForThisRun(const Preferences& preferences);

    template <class Value>
    void set(Value Preferences::* preference, Value value) {
        Preferences changed = m_preferences;
        changed.*preference = value;
        setPreferences(changed);
    }

    PeopleModel& people() { return m_people; }

    SetUp setUp() const;
    void setSetUp(const SetUp& setUp);

    bool wasLessonOffered(const GameKind& game) const;
    void noteLessonOffered(const GameKind& game);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry);

signals:
    void preferencesChanged();

private:
    void store(const QString& key, const QVariant& value);
    void storePerson(const Person& person);

    QString m_folder;
    bool m_isWritable;
    Phrase m_trouble; // before m_file, which must not open a damaged file
    QSettings m_file;
    Preferences m_preferences;
    PeopleModel m_people;
};

} // namespace gavestan
