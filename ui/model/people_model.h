#pragma once

#include "ui/model/player.h"

#include <QAbstractListModel>
#include <QList>

#include <optional>

namespace gavestan {

struct Person {
    QString id;
    /// Empty for the guest, who is always there so that a newcomer can play at once.
    QString name;
    Portrait portrait = Portrait::Sun;
    TextPreferences textPreferences{};

    static Person guest() { return {QStringLiteral("guest"), {}}; }
    Player player() const { return {name, portrait, std::nullopt, textPreferences, id}; }
    bool isGuest() const { return id == guest().id; }

    bool operator==(const Person&) const = default;
};

/// By their id or, failing that, by their name, or else by a name that is comparable with theirs. Two people
/// whose names look alike may have been stored by an earlier release, and must stay two.
std::optional<Person> findPerson(const QList<Person>& people, const QString& id, const QString& name);

/// The people that this computer remembers, and last of all the guest.
class PeopleModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t { ArtRole = Qt::UserRole };

    /// It adds the guest, if `people` lacks one.
    void setPeople(QList<Person> people);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    const QList<Person>& people() const { return m_people; }
    std::optional<Person> withId(const QString& id) const;
    /// Names that are drawn alike are one person's: see `comparableName`.
    std::optional<Person> withName(const QString& name) const;

    /// Adds a person, or gives the one who has this name a new portrait.
    Person remember(const QString& name, Portrait portrait);
    /// Gives a remembered person a name that nobody else has, or another portrait.
    void change(const Person& person);
    /// Their games stay where they are.
    void forget(const QString& id);
    /// Remembers how this player reads, if they are one of the people here.
    void rememberTextPreferences(const Player& player);

signals:
    void remembered(const gavestan::Person& person, const std::optional<gavestan::Person>& before);
    void forgotten(const QString& id);

private:
    int rowOf(const QString& id) const;

    QList<Person> m_people{Person::guest()};
};

} // namespace gavestan
