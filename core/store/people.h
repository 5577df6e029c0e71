#pragma once

#include "core/store/family.h"
#include "core/store/person_names.h"

#include <QObject>

#include <functional>

namespace gavestan {

/// The family, and every way in which it changes. Each change is one write of one file, and touches no game.
/// There is always a first guest, so that a newcomer can play at once.
class People : public QObject {
    Q_OBJECT

public:
    const Family& family() const { return m_family; }
    /// For a family that has been read from its file. It must have a first guest.
    void setFamily(const Family& family);
    /// Those whom only the finished games know, once for each name that they have had there.
    void setStrangers(QList<Person> strangers) { m_strangers = std::move(strangers); }

    QList<Person> listed() const { return m_family.listed(); }
    Person guest() const { return *m_family.guest(); }
    /// Empty for a stranger, and for somebody who has been removed.
    std::optional<Person> withId(const QString& id) const;
    /// Whoever has a name that is drawn like this one: first those who are listed, then those who have been
    /// removed, and then strangers. The last two are marked as removed.
    QList<Person> namesakes(const QString& name) const;

    /// Adds a person, brings one back, or changes one. A guest who is given a name is a guest no more.
    void store(const Person& person);
    /// The same, and all that belongs to `formerId` becomes theirs.
    void merge(const QString& formerId, const Person& person);
    /// Takes a person out of the lists. Their games stay theirs.
    void remove(const QString& id);
    /// Does nothing for a stranger.
    void edit(const QString& id, const std::function<void(Person&)>& edit);

signals:
    /// The first guest is about to take a name, and another to take their place.
    void guestLeaving();
    /// It comes before `changed`, and only for a change that was made here.
    void edited(const gavestan::Family& before);
    void changed();
    void removed(const QString& id);

private:
    void commit(Family next);

    Family m_family{{Person::newGuest(1)}};
    QList<Person> m_strangers;
};

} // namespace gavestan
