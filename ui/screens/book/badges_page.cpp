#include "ui/screens/book/badges_page.h"

#include "ui/kit/shapes.h"
#include "ui/parts/badge_painter.h"

namespace gavestan {
namespace {

void drawBadgeCell(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    const auto standing = valueAt<BadgeStanding>(index);
    const MatLayout at{cell, readingDirection()};
    const bool isWon = standing.isWon();
    const bool showsProgress = !isWon && standing.badge->needed > 1;
    fillRounded(painter, grown(cell, -3), 12, isWon ? colour::litMat : colour::tile);
    drawBadgeRosette(painter, at(10, 7, 80, 98), standing);
    drawText(painter, at(100, showsProgress ? 5 : 16, cell.width() - 144, 32), standing.badge->title(),
             {23, isWon ? colour::ink : colour::ivory, Align::Start});
    drawText(painter, at(100, showsProgress ? 35 : 48, cell.width() - 110, 46),
             standing.badge->task(standing.badge->needed),
             {18, isWon ? colour::quietInk : colour::quiet, Align::Start});
    if (isWon) {
        drawTick(painter, at(cell.width() - 40, 10, 28, 28));
    } else if (showsProgress) {
        drawBadgeProgress(painter, at(100, 80, cell.width() - 110, 26), standing, colour::quiet);
    }
}

} // namespace

BadgesPage::BadgesPage(Canvas* book)
    : BookPage(book),
      m_badges(badgeInWords),
      m_heading(new Label(
          [this] {
              return Tr::tr("Badges: %1 of %2")
                  .arg(digits(std::ranges::count_if(m_badges.values(), &BadgeStanding::isWon)),
                       digits(m_badges.rowCount()));
          },
          {24, colour::ink, Align::Start}, this)),
      m_list(new ScrollList({}, drawBadgeCell, this)) {
    m_list->setObjectName("badge-list");
    m_list->setName(Tr::phrase("Badges"));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setModel(&m_badges);
}

void BadgesPage::setProgress(const PersonProgress& progress) {
    QList<BadgeStanding> badges;
    for (const Badge& badge : story().badges) {
        badges.append({.badge = &badge, .count = progress.countToward(badge)});
    }
    std::ranges::stable_sort(badges, std::greater(), &BadgeStanding::share);
    m_badges.setValues(badges);
    m_heading->redraw();
}

void BadgesPage::arrange() {
    QRectF room = inside();
    place(m_heading, takeTop(room, 38, 2).adjusted(10, 0, -10, 0), Side::Mirrored);
    place(m_list, room, Side::Mirrored)->fitRows(room.width(), 112, isNarrow() ? 1 : 2);
}

} // namespace gavestan
