#include "ui/book/past_games_model.h"

#include "ui/games.h"
#include "ui/presenter/game_wording.h"

#include <QCollator>

namespace gavestan {
namespace {

QString cellOf(const PastGame& game, int column) {
    switch (column) {
    case PastGamesModel::DateColumn: return dateInWords(game.started);
    case PastGamesModel::GameColumn: return uiOf(*game.kind).wording.title();
    case PastGamesModel::PlayersColumn: return game.players.names(allSeats(game.players.seatCount()));
    default: break;
    }
    const std::optional<Seat> winner = soleWinner(game.standings);
    return winner ? game.players.name(*winner) : Tr::tr("A draw");
}

QString rowInWords(const PastGame& game) {
    //: A past game: its date, its name, who played and who won.
    const QString row = Tr::tr("%1. %2, played by %3. Winner: %4.")
                            .arg(cellOf(game, 0), cellOf(game, 1), cellOf(game, 2), cellOf(game, 3));
    return game.wasHelped ? row + u' ' + Tr::tr("Played with help") : row;
}

} // namespace

int PastGamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_games.size());
}

int PastGamesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PastGamesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return cellOf(m_games.at(index.row()), index.column());
    case Qt::AccessibleTextRole: return rowInWords(m_games.at(index.row()));
    default: return {};
    }
}

QVariant PastGamesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{Tr::tr("Date"), Tr::tr("Game"), Tr::tr("Players"), Tr::tr("Winner")}.value(section);
}

void PastGamesModel::setGames(QList<PastGame> games) {
    beginResetModel();
    m_games = std::move(games);
    endResetModel();
}

PastGamesFilter::PastGamesFilter(PastGamesModel& games) : m_games(games) {
    // Connected before the proxy's own slot, which sorts.
    connect(&games, &QAbstractItemModel::modelReset, this, [this] { rankRows(sortColumn()); });
    QSortFilterProxyModel::setSourceModel(&games);
    PastGamesFilter::sort(PastGamesModel::DateColumn, Qt::DescendingOrder);
}

void PastGamesFilter::showOnly(const QString& person, const GameKind* kind) {
    m_person = person;
    m_kind = kind;
    invalidate();
}

void PastGamesFilter::sort(int column, Qt::SortOrder order) {
    rankRows(column);
    QSortFilterProxyModel::sort(column, order);
}

const PastGame& PastGamesFilter::gameAt(const QModelIndex& index) const {
    return m_games.games().at(mapToSource(index).row());
}

bool PastGamesFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    const PastGame& game = m_games.games().at(row);
    return (m_kind == nullptr || game.kind == m_kind) && (m_person.isEmpty() || game.seatOf(m_person));
}

bool PastGamesFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const qsizetype lead = m_ranks.at(right.row()) - m_ranks.at(left.row());
    if (lead != 0) {
        return lead > 0;
    }
    return sortOrder() == Qt::AscendingOrder ? left.row() > right.row() : left.row() < right.row();
}

void PastGamesFilter::rankRows(int column) {
    const QList<PastGame>& games = m_games.games();
    m_ranks.resize(games.size());
    if (column == PastGamesModel::DateColumn) {
        std::iota(m_ranks.begin(), m_ranks.end(), 0);
        return;
    }
    if (column == PastGamesModel::PlayersColumn) {
        std::ranges::transform(games, m_ranks.begin(),
                               [](const PastGame& game) { return game.players.seatCount(); });
        return;
    }
    QStringList cells;
    for (const PastGame& game : games) {
        cells.append(cellOf(game, column));
    }
    QStringList values = cells;
    values.removeDuplicates();
    std::ranges::sort(values, QCollator());
    std::ranges::transform(cells, m_ranks.begin(), [&](const QString& cell) { return values.indexOf(cell); });
}

} // namespace gavestan
