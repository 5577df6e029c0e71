#include "core/store/people.h"

#include <QUuid>

namespace gavestan {
namespace {

template <class Matches>
std::optional<Person> firstOf(const QList<Person>& people, const Matches& matches) {
    const auto found = std::find_if(people.begin(), people.end(), matches);
    return found == people.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::optional<Person> findPerson(const QList<Person>& people, const QString& id, const QString& name) {
    if (auto known = firstOf(people, [&](const Person& person) { return person.id == id; })) {
        return known;
    }
    if (auto named = firstOf(people, [&](const Person& person) { return person.name == name; })) {
        return named;
    }
    return firstOf(people, [key = comparableName(name)](const Person& person) {
        return comparableName(person.name) == key;
    });
}

void People::setPeople(QList<Person> people) {
    const Person guest = firstOf(people, std::mem_fn(&Person::isGuest)).value_or(Person::guest());
    people.removeAll(guest);
    people.append(guest);
    if (people != m_people) {
        m_people = people;
        emit changed();
    }
}

std::optional<Person> People::withId(const QString& id) const {
    return firstOf(m_people, [&](const Person& person) { return person.id == id; });
}

std::optional<Person> People::withName(const QString& name) const {
    return findPerson(m_people, {}, name);
}

Person People::remember(const QString& name, Portrait portrait) {
    if (std::optional<Person> known = withName(name)) {
        if (!known->isGuest()) {
            known->portrait = portrait;
            change(*known);
        }
        return *known;
    }
    Person person{personIdFor(name), plainName(name), portrait, {.isPolite = isElder(portrait)}};
    if (withId(person.id)) { // somebody had this name before
        person.id = QUuid::createUuid().toString(QUuid::Id128);
    }
    m_people.insert(m_people.size() - 1, person);
    emit changed();
    emit remembered(person, std::nullopt);
    return person;
}

void People::change(const Person& person) {
    const Person before = std::exchange(m_people[rowOf(person.id)], person);
    emit changed();
    emit remembered(person, before);
}

void People::forget(const QString& id) {
    const Person person = m_people.takeAt(rowOf(id));
    emit changed();
    emit forgotten(person.id);
}

int People::rowOf(const QString& id) const {
    return static_cast<int>(std::ranges::find(m_people, id, &Person::id) - m_people.begin());
}

void People::edit(const QString& id, const std::function<void(Person&)>& edit) {
    if (std::optional<Person> person = withId(id)) {
        edit(*person);
        change(*person);
    }
}

} // namespace gavestan
