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
                 !winners(game.standings).empty()});
}

} // namespace

PastGamesPage::PastGamesPage(PastGamesFilter& games, Canvas* book) : BookPage(book), m_games(games) {
    constexpr qreal margin = 14;
    for (int column = 0; column < pastGameHeadings().size(); ++column) {
        auto* heading =
            new Button(Button::Look::Bar, [column] { return pastGameHeadings().at(column); }, {}, this);
        const qreal left = gameRowColumns.at(column);
        place(heading, {margin + left, 12, gameRowColumns.at(column + 1) - left, 50}, Side::Mirrored)
            ->setObjectName("sort-" + QString::number(column));
        heading->setDescription(Tr::phrase("Sorts the games"));
        heading->countDoubleClicks();
        connect(heading, &Button::clicked, this,
                [this, column] { sortBy(static_cast<PastGameOrder>(column)); });
        m_headings.append(heading);
    }
    m_list = new ScrollList(gameRowSize, drawPastGame, this);
    m_list->setObjectName("past-games");
    m_list->setModel(&games);
    m_list->whenChosen([this](const QModelIndex& index) { emit chosen(valueAt<PastGame>(index).path); });
    m_list->setName(Tr::phrase("Past games"));
    showOrder();
}

void PastGamesPage::arrange() {
    place(m_list, {14, 66, gameRowSize.width() + ScrollList::scrollBarWidth + 2, frame().height() - 78},
          Side::Mirrored);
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
