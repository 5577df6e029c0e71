#pragma once

#include "core/store/people.h"

#include <QAbstractListModel>

namespace gavestan {

/// A row for each of the family's people, which follows every change to them.
class PeopleModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t { ArtRole = Qt::UserRole, IdRole };
    /// The row for everyone comes first, and has an empty id.
    enum class Rows : std::uint8_t { PeopleOnly, WithEveryone };

    explicit PeopleModel(const People& people, Rows rows = Rows::PeopleOnly, QObject* parent = nullptr);

    /// From then on each person's row is ticked, or is not.
    void tick(const QStringList& ids);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<Person> m_people;
    int m_firstPersonRow;
    std::optional<QStringList> m_ticked;
};

} // namespace gavestan
