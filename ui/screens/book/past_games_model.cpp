#include "ui/screens/book/past_games_model.h"

#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"
#include "ui/present/weather_wording.h"
#include "ui/words/side_wording.h"

#include <QCollator>

namespace gavestan {
namespace {

QString pastGameInWords(const PastGame& game) {
    //: A past game: its date, its name, who played and who won.
    const QString row =
        Tr::tr("%1. %2, played by %3. Winner: %4.")
            .arg(dateInWords(game.started), uiOf(*game.kind).wording.title(),
                 playerNames(game.players, allSeats(game.players.seatCount())), winnerInWords(game));
    return QStringList{row, game.players.sides().empty() ? QString() : sidesInWords(game.players),
                       game.week.empty() ? QString() : weekInWords(game.week), asideOn(game)}
        .join(u' ')
        .simplified();
}

} // namespace

PastGamesModel::PastGamesModel() : ValueListModel(pastGameInWords) {}

QString winnerInWords(const PastGame& game) {
    const Seats won = winners(game.standings);
    return won.empty() ? Tr::tr("A draw") : partyName(game.players, won.front());
}

QString asideOn(const PastGame& game) {
    if (const Stop* stop = stopNumbered(game.stop); stop != nullptr && stop->road == Road::Home) {
        return Tr::tr("The way home, stop %1").arg(digits(stop->ordinal));
    }
    if (game.stop) {
        return Tr::tr("The Journey, stop %1").arg(digits(static_cast<int>(*game.stop)));
    }
    if (!game.players.sides().empty()) {
        return game.wasHelped ? Tr::tr("In sides, with help") : Tr::tr("In sides");
    }
    if (std::ranges::any_of(winners(game.standings),
                            [&](Seat seat) { return game.players[seat].clovers != Clovers::None; })) {
        return game.wasHelped ? Tr::tr("With clovers and help") : Tr::tr("Won with clovers");
    }
    return game.wasHelped ? Tr::tr("Played with help") : QString();
}

PastGamesFilter::PastGamesFilter(PastGamesModel& games) : m_games(games) {
    // Connected before the proxy's own slot, which sorts.
    connect(&games, &QAbstractItemModel::modelReset, this, [this] { rankRows(); });
    QSortFilterProxyModel::setSourceModel(&games);
    sortBy(PastGameOrder::Date, Qt::DescendingOrder);
}

void PastGamesFilter::showOnly(const QString& person, const GameKind* kind) {
    m_person = person;
    m_kind = kind;
    invalidate();
}

void PastGamesFilter::sortBy(PastGameOrder order, Qt::SortOrder direction) {
    m_order = order;
    rankRows();
    sort(0, direction);
    invalidate(); // sorting alone does nothing if the direction is the same
}

bool PastGamesFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    const PastGame& game = m_games.values().at(row);
    return !game.puzzle && (m_kind == nullptr || game.kind == m_kind) &&
           (m_person.isEmpty() || game.players.seatOf(m_person));
}

bool PastGamesFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const qsizetype lead = m_ranks.at(right.row()) - m_ranks.at(left.row());
    if (lead != 0) {
        return lead > 0;
    }
    return sortOrder() == Qt::AscendingOrder ? left.row() > right.row() : left.row() < right.row();
}

void PastGamesFilter::rankRows() {
    const QList<PastGame>& games = m_games.values();
    m_ranks.resize(games.size());
    if (m_order == PastGameOrder::Date) {
        std::iota(m_ranks.begin(), m_ranks.end(), 0);
        return;
    }
    if (m_order == PastGameOrder::Players) {
        std::ranges::transform(games, m_ranks.begin(),
                               [](const PastGame& game) { return game.players.seatCount(); });
        return;
    }
    QStringList cells;
    for (const PastGame& game : games) {
        cells.append(m_order == PastGameOrder::Game ? uiOf(*game.kind).wording.title() : winnerInWords(game));
    }
    QStringList values = cells;
    values.removeDuplicates();
    std::ranges::sort(values, QCollator());
    std::ranges::transform(cells, m_ranks.begin(), [&](const QString& cell) { return values.indexOf(cell); });
}

} // namespace gavestan
