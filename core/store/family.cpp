#include "core/store/family.h"

namespace gavestan {

QString Family::presentId(QString id) const {
    // The count ends a circle, which an edited file could hold.
    for (qsizetype steps = 0; steps < sameAs.size() && sameAs.contains(id); ++steps) {
        id = sameAs.value(id);
    }
    return id;
}

std::optional<Person> Family::withId(const QString& id) const {
    const auto found = std::ranges::find(people, presentId(id), &Person::id);
    return found == people.end() ? std::nullopt : std::optional(*found);
}

std::optional<Person> Family::guest(int number) const {
    const auto found = std::ranges::find(people, number, &Person::guestNumber);
    return found == people.end() ? std::nullopt : std::optional(*found);
}

QList<Person> Family::listed() const {
    QList<Person> listed = people;
    listed.removeIf([](const Person& person) { return person.isRemoved || person.guestNumber > 1; });
    std::ranges::stable_sort(listed, {}, &Person::guestNumber);
    return listed;
}

void Family::put(const Person& person) {
    if (const auto known = std::ranges::find(people, person.id, &Person::id); known != people.end()) {
        *known = person;
    } else {
        people.append(person);
    }
}

void Family::merge(const QString& formerId, const QString& survivor) {
    sameAs.insert(formerId, survivor);
    people.removeIf([&](const Person& person) { return person.id == formerId; });
}

} // namespace gavestan
