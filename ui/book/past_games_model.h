#pragma once

#include "ui/book/past_game.h"

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

namespace gavestan {

/// A row for each finished game, oldest first.
class PastGamesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { DateColumn, GameColumn, PlayersColumn, WinnerColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    const QList<PastGame>& games() const { return m_games; }
    void setGames(QList<PastGame> games);

private:
    QList<PastGame> m_games;
};

/// The past games of one person or of one game, in the order of any column.
class PastGamesFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    explicit PastGamesFilter(PastGamesModel& games);

    /// An empty person or a null kind lets all through.
    void showOnly(const QString& person, const GameKind* kind);
    /// Within one value of the column, the newest game comes first.
    void sort(int column, Qt::SortOrder order) override;

    const PastGame& gameAt(const QModelIndex& index) const;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    void rankRows(int column);

    const PastGamesModel& m_games;
    QString m_person;
    const GameKind* m_kind = nullptr;
    /// Each source row's place among the sorted column's values, so that a comparison builds no text.
    QList<qsizetype> m_ranks;
};

} // namespace gavestan
