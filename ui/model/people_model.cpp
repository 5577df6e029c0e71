#include "ui/model/people_model.h"

#include <QUuid>

namespace gavestan {
namespace {

QString comparable(const QString& name) {
    const QChar nonJoiner(0x200C);
    QString key = plainName(name).normalized(QString::NormalizationForm_KC).toCaseFolded();
    return key.replace(u'ي', u'ی').replace(u'ى', u'ی').replace(u'ك', u'ک').remove(u' ').remove(nonJoiner);
}

template <class Matches>
std::optional<Person> firstOf(const QList<Person>& people, const Matches& matches) {
    const auto found = std::find_if(people.begin(), people.end(), matches);
    return found == people.end() ? std::nullopt : std::optional(*found);
}

} // namespace

PeopleModel::PeopleModel(const QList<Person>& people, QObject* parent)
    : QAbstractListModel(parent), m_people(people) {
    const Person guest = withId(Person::guest().id).value_or(Person::guest());
    m_people.removeAll(guest);
    m_people.append(guest);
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
    case Qt::DisplayRole: return Cast({person.player()}).name(Seat{});
    case ArtRole: return portraitArt(person.portrait);
    default: return {};
    }
}

std::optional<Person> PeopleModel::withId(const QString& id) const {
    return firstOf(m_people, [&](const Person& person) { return person.id == id; });
}

std::optional<Person> PeopleModel::withName(const QString& name) const {
    return firstOf(m_people,
                   [key = comparable(name)](const Person& person) { return comparable(person.name) == key; });
}

Person PeopleModel::remember(const QString& name, Portrait portrait) {
    Person person{QUuid::createUuid().toString(QUuid::Id128), plainName(name), portrait};
    if (const auto known = withName(name)) {
        if (known->isGuest()) {
            return *known;
        }
        const int row = static_cast<int>(m_people.indexOf(*known));
        m_people[row].portrait = portrait;
        person = m_people[row];
        emit dataChanged(index(row), index(row));
    } else {
        const int row = rowCount() - 1;
        beginInsertRows({}, row, row);
        m_people.insert(row, person);
        endInsertRows();
    }
    emit remembered(person);
    return person;
}

void PeopleModel::rememberReading(const Player& player) {
    for (Person& person : m_people) {
        if (person.name == player.name && person.portrait == player.portrait) {
            person.reading = player.reading;
            emit remembered(person);
        }
    }
}

} // namespace gavestan
