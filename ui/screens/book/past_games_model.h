#pragma once

#include "ui/present/value_list_model.h"
#include "ui/progress/past_game.h"

#include <QSortFilterProxyModel>

namespace gavestan {

/// A row for each finished game, oldest first.
class PastGamesModel : public ValueListModel<PastGame> {
public:
    PastGamesModel();
};

/// What the past games can be sorted by, in the order of the list's columns.
enum class PastGameOrder : std::uint8_t { Date, Game, Players, Winner };

/// The winner's name, or that it was a draw.
QString winnerInWords(const PastGame& game);
/// Says so if the winner had clovers, or the game was helped.
QString asideOn(const PastGame& game);

/// The past games of one person or of one game, in any order.
class PastGamesFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    explicit PastGamesFilter(PastGamesModel& games);

    /// An empty person or a null kind lets all through.
    void showOnly(const QString& person, const GameKind* kind);
    /// Among games that are alike in that, the newest comes first.
    void sortBy(PastGameOrder order, Qt::SortOrder direction);
    PastGameOrder order() const { return m_order; }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    void rankRows();

    const PastGamesModel& m_games;
    PastGameOrder m_order = PastGameOrder::Date;
    QString m_person;
    const GameKind* m_kind = nullptr;
    /// Each source row's place among the values that are sorted by, so that a comparison builds no text.
    QList<qsizetype> m_ranks;
};

} // namespace gavestan
