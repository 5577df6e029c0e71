#include "ui/screens/book/past_games_page.h"

#include "ui/screens/game_row.h"

namespace gavestan {

PastGamesPage::PastGamesPage(PastGamesFilter& games, Canvas* book) : BookPage(book), m_games(games) {
    constexpr qreal margin = 14;
    for (int column = 0; column < PastGamesModel::ColumnCount; ++column) {
        auto* heading = new Button(
            Button::Look::Bar,
            [&games, column] { return games.headerData(column, Qt::Horizontal).toString(); }, {}, this);
        const qreal left = gameRowColumns.at(column);
        place(heading, {margin + left, 12, gameRowColumns.at(column + 1) - left, 50}, Side::Mirrored)
            ->setObjectName("sort-" + QString::number(column));
        heading->setDescription([] { return Tr::tr("Sorts the games"); });
        heading->countDoubleClicks();
        connect(heading, &Button::clicked, this, [this, column] { sortBy(column); });
        m_headings.append(heading);
    }
    const auto draw = [&games](QPainter& painter, const QRectF& cell, const QModelIndex& index) {
        const PastGame& game = games.gameAt(index);
        drawGameRow(painter, cell,
                    {game.started, game.kind, game.players,
                     game.wasHelped ? Tr::tr("Played with help") : QString(),
                     index.siblingAtColumn(PastGamesModel::WinnerColumn).data().toString(),
                     soleWinner(game.standings).has_value()});
    };
    m_list = place(new ScrollList(gameRowSize, draw, this),
                   {margin, 66, gameRowSize.width() + ScrollList::scrollBarWidth + 2, 466}, Side::Mirrored);
    m_list->setObjectName("past-games");
    m_list->setModel(&games);
    m_list->whenChosen([this](const QModelIndex& index) { emit chosen(m_games.gameAt(index).path); });
    retranslate();
    showOrder();
}

void PastGamesPage::retranslate() {
    m_list->setAccessibleName(Tr::tr("Past games"));
}

void PastGamesPage::sortBy(int column) {
    const bool descends = column == m_games.sortColumn() ? m_games.sortOrder() == Qt::AscendingOrder
                                                         : column == PastGamesModel::DateColumn;
    m_games.sort(column, descends ? Qt::DescendingOrder : Qt::AscendingOrder);
    m_list->scrollToTop();
    showOrder();
}

void PastGamesPage::showOrder() {
    for (Button* heading : std::as_const(m_headings)) {
        heading->setPicture({});
    }
    m_headings.at(m_games.sortColumn())
        ->setPicture(m_games.sortOrder() == Qt::AscendingOrder ? "icon-sorted-up" : "icon-sorted-down");
}

} // namespace gavestan
