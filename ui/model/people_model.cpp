#include "ui/model/people_model.h"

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

void PeopleModel::setPeople(QList<Person> people) {
    const Person guest = firstOf(people, std::mem_fn(&Person::isGuest)).value_or(Person::guest());
    people.removeAll(guest);
    people.append(guest);
    if (people != m_people) {
        beginResetModel();
        m_people = people;
        endResetModel();
    }
}

int PeopleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_people.size());
}

QVariant PeopleModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Person& person = m_people.at(index.row());
    switch (role) {
    case Qt::DisplayRole: return Players({person.player()}).name(Seat{});
    case ArtRole: return portraitArt(person.portrait);
    default: return {};
    }
}

std::optional<Person> PeopleModel::withId(const QString& id) const {
    return firstOf(m_people, [&](const Person& person) { return person.id == id; });
}

std::optional<Person> PeopleModel::withName(const QString& name) const {
    return findPerson(m_people, {}, name);
}

Person PeopleModel::remember(const QString& name, Portrait portrait) {
    if (std::optional<Person> known = withName(name)) {
        if (!known->isGuest()) {
            known->portrait = portrait;
            change(*known);
        }
        return *known;
    }
    Person person{personIdFor(name), plainName(name), portrait};
    if (withId(person.id)) { // somebody had this name before
        person.id = QUuid::createUuid().toString(QUuid::Id128);
    }
    const int row = rowCount() - 1;
    beginInsertRows({}, row, row);
    m_people.insert(row, person);
    endInsertRows();
    emit remembered(person, std::nullopt);
    return person;
}

void PeopleModel::change(const Person& person) {
    const int row = rowOf(person.id);
    const Person before = std::exchange(m_people[row], person);
    emit dataChanged(index(row), index(row));
    emit remembered(person, before);
}

void PeopleModel::forget(const QString& id) {
    const int row = rowOf(id);
    beginRemoveRows({}, row, row);
    const Person person = m_people.takeAt(row);
    endRemoveRows();
    emit forgotten(person.id);
}

int PeopleModel::rowOf(const QString& id) const {
    return static_cast<int>(std::ranges::find(m_people, id, &Person::id) - m_people.begin());
}

void PeopleModel::rememberTextPreferences(const Player& player) {
    // Of several guests at a table, the one who is remembered has the guest's own portrait.
    std::optional<Person> person = findPerson(m_people, player.person, player.name);
    if (person && (!person->isGuest() || person->portrait == player.portrait)) {
        person->textPreferences = player.textPreferences;
        change(*person);
    }
}

} // namespace gavestan
