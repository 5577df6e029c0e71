#pragma once

#include "core/store/person.h"

#include <QList>

#include <optional>

namespace gavestan {

/// Who is who on this computer: the contents of `people.json`, as a value that any thread can be given.
struct Family {
    /// Guests and removed people too.
    QList<Person> people{};
    /// For each id that has turned out to be somebody who has another, that other id.
    QMap<QString, QString> sameAs{};

    /// The id that this person goes by now.
    QString presentId(QString id) const;
    /// Empty for a stranger.
    std::optional<Person> withId(const QString& id) const;
    std::optional<Person> guest(int number = 1) const;
    /// Those who can be chosen for a chair: the people with names, and last of all the first guest.
    QList<Person> listed() const;

    /// Adds a person, or replaces the one who has this id.
    void put(const Person& person);
    /// All that belongs to `formerId` becomes the other's.
    void merge(const QString& formerId, const QString& survivor);

    bool operator==(const Family&) const = default;
};

} // namespace gavestan
