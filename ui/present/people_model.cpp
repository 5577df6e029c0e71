#include "ui/present/people_model.h"

#include "ui/words/player_wording.h"

namespace gavestan {

PeopleModel::PeopleModel(const People& people, Rows rows, QObject* parent)
    : QAbstractListModel(parent),
      m_people(people.listed()),
      m_firstPersonRow(rows == Rows::WithEveryone ? 1 : 0) {
    connect(&people, &People::changed, this, [this, &people] {
        beginResetModel();
        m_people = people.listed();
        endResetModel();
    });
}

void PeopleModel::tick(const QStringList& ids) {
    m_ticked = ids;
    emit dataChanged(index(0), index(rowCount() - 1), {Qt::CheckStateRole});
}

int PeopleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_firstPersonRow + static_cast<int>(m_people.size());
}

QVariant PeopleModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const bool isEveryone = index.row() < m_firstPersonRow;
    const Person person = m_people.value(index.row() - m_firstPersonRow);
    switch (role) {
    case Qt::DisplayRole: return isEveryone ? Tr::tr("Everyone") : playerName(Player::of(person));
    case ArtRole: return isEveryone ? "choice-everyone" : portraitArt(person.portrait);
    case IdRole: return person.id;
    case Qt::CheckStateRole:
        return m_ticked ? QVariant(m_ticked->contains(person.id) ? Qt::Checked : Qt::Unchecked) : QVariant();
    default: return {};
    }
}

} // namespace gavestan
