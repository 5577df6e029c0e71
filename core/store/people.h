#pragma once

#include "core/bots/form.h"
#include "core/game/head_start.h"
#include "core/store/person_names.h"
#include "core/store/portrait.h"
#include "core/store/text_preferences.h"

#include <QList>
#include <QMap>
#include <QObject>

#include <functional>
#include <optional>

namespace gavestan {

struct Person {
    QString id;
    /// Empty for the guest, who is always there so that a newcomer can play at once.
    QString name;
    Portrait portrait = Portrait::Sun;
    TextPreferences textPreferences{};
    Clovers clovers = Clovers::None;
    /// By the id of each game that they have played against bots that keep it close.
    QMap<QString, Form> forms{};

    static Person guest() { return {QStringLiteral("guest"), {}}; }
    bool isGuest() const { return id == guest().id; }

    bool operator==(const Person&) const = default;
};

/// By their id or, failing that, by their name, or else by a name that is comparable with theirs. Two people
/// whose names look alike may have been stored by an earlier release, and must stay two.
std::optional<Person> findPerson(const QList<Person>& people, const QString& id, const QString& name);

/// The people that this computer remembers, and last of all the guest.
class People : public QObject {
    Q_OBJECT

public:
    /// Replaces the list, and adds the guest if `people` lacks one.
    void setPeople(QList<Person> people);

    const QList<Person>& all() const { return m_people; }
    std::optional<Person> withId(const QString& id) const;
    /// Names that are drawn alike are one person's: see `comparableName`.
    std::optional<Person> withName(const QString& name) const;

    /// Adds a person, or gives the one who has this name a new portrait.
    Person remember(const QString& name, Portrait portrait);
    /// Gives a remembered person a name that nobody else has, or another portrait.
    void change(const Person& person);
    /// Removes a person. Their games stay where they are.
    void forget(const QString& id);
    /// Does nothing for an id that is nobody's here.
    void edit(const QString& id, const std::function<void(Person&)>& edit);

signals:
    /// Follows every change to the list.
    void changed();
    void remembered(const gavestan::Person& person, const std::optional<gavestan::Person>& before);
    void forgotten(const QString& id);

private:
    int rowOf(const QString& id) const;

    QList<Person> m_people{Person::guest()};
};

} // namespace gavestan
