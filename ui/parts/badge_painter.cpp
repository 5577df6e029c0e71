#include "ui/parts/badge_painter.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/design_space.h"

#include <ranges>

namespace gavestan {
namespace {

/// The first standing of each badge, which several people may have won at once.
QList<BadgeStanding> oneOfEach(const QList<BadgeStanding>& badges) {
    QList<BadgeStanding> distinct;
    for (const BadgeStanding& standing : badges) {
        if (std::ranges::count(distinct, standing.badge, &BadgeStanding::badge) == 0) {
            distinct.append(standing);
        }
    }
    return distinct;
}

QString countInWords(const BadgeStanding& standing) {
    return Tr::tr("%1 of %2").arg(digits(standing.count), digits(standing.badge->needed));
}

QString headingOf(const QList<BadgeStanding>& badges) {
    if (!badges.first().isWon()) {
        return Tr::tr("Next badge");
    }
    const qsizetype count = oneOfEach(badges).size();
    return count == 1 ? Tr::tr("New badge!") : Tr::tr("%1 new badges!").arg(digits(count));
}

QString titlesOf(const QList<BadgeStanding>& badges) {
    QStringList titles;
    for (const BadgeStanding& standing : oneOfEach(badges)) {
        titles.append(standing.badge->title());
    }
    return titles.join(u" • ");
}

/// In a row along its ribbons.
void drawOwners(QPainter& painter, const QRectF& rosette, const Badge& badge, QList<BadgeStanding> badges) {
    badges.removeIf([&](const BadgeStanding& standing) { return standing.badge != &badge; });
    const MatLayout at{rosette, readingDirection()};
    const qreal face = at.width() * 0.36;
    const qreal step =
        std::min(face, (at.width() - face) / std::max(1.0, static_cast<qreal>(badges.size() - 1)));
    for (qreal x = at.width() - face; const BadgeStanding& standing : std::as_const(badges)) {
        drawArt(painter, at(std::exchange(x, x - step), at.height() - face * 1.3, face, face),
                portraitArt(standing.owner.portrait));
    }
}

/// In as many rows as leave them largest.
void drawRosettes(QPainter& painter, const QRectF& room, const QList<BadgeStanding>& badges) {
    constexpr qreal tallness = 1.25;
    const QList<BadgeStanding> shown = oneOfEach(badges);
    const auto count = static_cast<int>(shown.size());
    const auto widthWith = [&](int columns) {
        const int rows = (count + columns - 1) / columns;
        return std::min(room.width() / columns, room.height() / rows / tallness);
    };
    const int columns = std::ranges::max(std::views::iota(1, count + 1), {}, widthWith);
    const qreal width = widthWith(columns);
    const int rows = (count + columns - 1) / columns;
    const MatLayout at{middleOf(room, {width * columns, width * tallness * rows}), readingDirection()};
    for (int number = 0; const BadgeStanding& standing : shown) {
        const auto [row, column] = std::div(number++, columns);
        const qreal indent = std::max(0, (row + 1) * columns - count) / 2.0;
        const QRectF rosette = at((indent + column) * width, row * width * tallness, width, width * tallness);
        drawBadgeRosette(painter, rosette, standing);
        drawOwners(painter, rosette, *standing.badge, badges);
    }
}

} // namespace

void drawBadgeRosette(QPainter& painter, const QRectF& box, const BadgeStanding& standing) {
    const QRectF rosette = fitted(box, "badge-rosette");
    const QPointF centre(rosette.center().x(), rosette.top() + rosette.height() * 0.39);
    const qreal disc = rosette.width() * 0.6;
    const auto draw = standing.isWon() ? drawArt : drawPaleArt;
    draw(painter, rosette, "badge-rosette");
    fillRounded(painter, squareAround(centre, disc), disc / 2, colour::ivory,
                QPen(standing.isWon() ? colour::ink : colour::emptyPlace, disc / 36));
    draw(painter, fitted(squareAround(centre, disc * 0.8), standing.badge->art), standing.badge->art);
}

void drawBadgeProgress(QPainter& painter, const QRectF& row, const BadgeStanding& standing,
                       const QColor& words) {
    const MatLayout at{row, readingDirection()};
    constexpr qreal numbers = 104;
    drawShareBar(painter, at(0, row.height() / 2 - 7, row.width() - numbers - 6, 14), standing.share());
    drawText(painter, at(row.width() - numbers, 0, numbers, row.height()), countInWords(standing),
             {18, words});
}

void drawBadgeNews(QPainter& painter, QRectF room, const QList<BadgeStanding>& badges) {
    const BadgeStanding& first = badges.first();
    const qsizetype count = oneOfEach(badges).size();
    const bool isWide = room.width() > room.height() * 2;
    const bool hasDetails = room.height() > (isWide ? 100 : 220);
    QRectF picture;
    if (isWide) {
        const MatLayout at{room, readingDirection()};
        const qreal width = std::min(room.height(), room.width() * 0.36);
        picture = at(0, 0, width, room.height());
        room = middleOf(at(width + 4, 0, room.width() - width - 4, room.height()),
                        {room.width(), hasDetails || count > 1 ? 130.0 : 64.0});
    }
    drawText(painter, takeTop(room, std::min(32.0, room.height() / (count > 1 ? 3 : 2)), 0),
             headingOf(badges), {isWide ? 22 : 25, first.isWon() ? colour::saffron : colour::quiet});
    if (hasDetails && !first.isWon()) {
        drawBadgeProgress(painter, middleOf(takeBottom(room, 26, 0), {250, 26}), first, colour::quiet);
    }
    if (hasDetails && count == 1) {
        drawText(painter, takeBottom(room, isWide ? room.height() - 30 : 46, 0),
                 first.badge->task(first.badge->needed), {17, colour::quiet});
    }
    const QString titles = titlesOf(badges);
    const int size = count > 3 ? 18 : 23;
    const qreal height =
        std::min(textHeight(titles, size, room.width()) + 2, std::max(32.0, room.height() * 0.6));
    drawText(painter, isWide ? room : takeBottom(room, height, 0), titles, {size});
    drawRosettes(painter, isWide ? picture : room, badges);
}

QString badgeInWords(const BadgeStanding& standing) {
    const QString words =
        Tr::tr("%1: %2").arg(standing.badge->title(), standing.badge->task(standing.badge->needed));
    return words + u' ' + (standing.isWon() ? Tr::tr("Won!") : countInWords(standing));
}

QString badgeNewsInWords(const QList<BadgeStanding>& badges) {
    QStringList lines{headingOf(badges)};
    for (const BadgeStanding& standing : badges) {
        lines.append(Tr::tr("%1: %2").arg(playerName(standing.owner), badgeInWords(standing)));
    }
    return lines.join(u'\n');
}

} // namespace gavestan
