#include "ui/screens/book/past_games_page.h"

#include "ui/parts/game_row.h"

namespace gavestan {
namespace {

QStringList pastGameHeadings() {
    return {Tr::tr("Date"), Tr::tr("Game"), Tr::tr("Players"), Tr::tr("Winner")};
}

void drawPastGame(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    const auto game = valueAt<PastGame>(index);
    drawGameRow(painter, cell,
                {game.started, game.kind, game.players, asideOn(game), winnerInWords(game),
                 !winners(game.standings).empty(), !game.week.empty()});
}

} // namespace

PastGamesPage::PastGamesPage(PastGamesFilter& games, Canvas* book) : BookPage(book), m_games(games) {

    for (int column = 0; column < pastGameHeadings().size(); ++column) {
        auto* heading =
            new Button(Button::Look::Bar, [column] { return pastGameHeadings().at(column); }, {}, this);
        heading->setObjectName("sort-" + QString::number(column));
        heading->setDescription(Tr::phrase("Sorts the games"));
        heading->countDoubleClicks();
        connect(heading, &Button::clicked, this,
                [this, column] { sortBy(static_cast<PastGameOrder>(column)); });
        m_headings.append(heading);
    }
    m_list = new ScrollList({}, drawPastGame, this);
    m_list->setObjectName("past-games");
    m_list->setModel(&games);
    m_list->whenChosen([this](const QModelIndex& index) { emit chosen(valueAt<PastGame>(index).path); });
    m_list->setName(Tr::phrase("Past games"));
    showOrder();
}

void PastGamesPage::arrange() {
    QRectF room = inside();
    const MatLayout at{takeTop(room, 50)};
    place(m_list, room.adjusted(0, -10, 0, 0), Side::Mirrored)->fitRows(room.width(), gameRowHeight);
    const auto starts = gameRowColumns(m_list->cell().width());
    for (int column = 0; column < m_headings.size(); ++column) {
        place(m_headings[column], at(starts.at(column), 0, starts.at(column + 1) - starts.at(column), 50),
              Side::Mirrored);
    }
}

void PastGamesPage::sortBy(PastGameOrder order) {
    const bool descends =
        order == m_games.order() ? m_games.sortOrder() == Qt::AscendingOrder : order == PastGameOrder::Date;
    m_games.sortBy(order, descends ? Qt::DescendingOrder : Qt::AscendingOrder);
    m_list->scrollToTop();
    showOrder();
}

void PastGamesPage::showOrder() {
    for (Button* heading : std::as_const(m_headings)) {
        heading->setArt({});
    }
    m_headings.at(static_cast<int>(m_games.order()))
        ->setArt(m_games.sortOrder() == Qt::AscendingOrder ? "icon-sorted-up" : "icon-sorted-down");
}

} // namespace gavestan
