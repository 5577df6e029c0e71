#include "core/store/people.h"

namespace gavestan {
namespace {

Person asListed(Person person) {
    person.guestNumber = person.name.isEmpty() ? person.guestNumber : 0;
    person.isRemoved = false;
    return person;
}

} // namespace

void People::setFamily(const Family& family) {
    if (std::exchange(m_family, family) != family) {
        emit changed();
    }
}

std::optional<Person> People::withId(const QString& id) const {
    const std::optional<Person> person = m_family.withId(id);
    return person && !person->isRemoved ? person : std::nullopt;
}

QList<Person> People::namesakes(const QString& name) const {
    const auto isNamesake = [key = comparableName(name)](const Person& person) {
        return !person.isGuest() && comparableName(person.name) == key;
    };
    QList<Person> found;
    std::ranges::copy_if(m_family.people, std::back_inserter(found), isNamesake);
    std::ranges::stable_sort(
        found, {}, [&](const Person& person) { return std::pair(person.isRemoved, person.name != name); });
    for (const Person& stranger : m_strangers) {
        if (isNamesake(stranger) && !m_family.withId(stranger.id) &&
            std::ranges::count(found, stranger.id, &Person::id) == 0) {
            found.emplaceBack(stranger).isRemoved = true;
        }
    }
    return found;
}

void People::store(const Person& person) {
    Family next = m_family;
    next.put(asListed(person));
    commit(next);
}

void People::merge(const QString& formerId, const Person& person) {
    Person survivor = asListed(person);
    survivor.recentResults = m_family.withId(formerId).value_or(Person()).recentResults;
    survivor.recentResults.insert(person.recentResults);

    Family next = m_family;
    next.put(survivor);
    next.merge(formerId, survivor.id);
    commit(next);
}

void People::remove(const QString& id) {
    edit(id, [](Person& person) { person.isRemoved = true; });
    emit removed(id);
}

void People::edit(const QString& id, const std::function<void(Person&)>& edit) {
    if (std::optional<Person> person = m_family.withId(id)) {
        edit(*person);
        Family next = m_family;
        next.put(*person);
        commit(next);
    }
}

void People::commit(Family next) {
    if (!next.guest()) {
        emit guestLeaving();
        next.put(Person::newGuest(1));
    }
    emit edited(std::exchange(m_family, next));
    emit changed();
}

} // namespace gavestan
