#include "ui/book/badge_painter.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/design_space.h"

namespace gavestan {
namespace {

constexpr qsizetype mostRosettes = 3;

QString countInWords(const BadgeStanding& standing) {
    return Tr::tr("%1 of %2").arg(digits(standing.count), digits(standing.badge->needed));
}

QString headingOf(const QList<BadgeStanding>& badges) {
    if (!badges.first().isWon()) {
        return Tr::tr("Next badge");
    }
    return badges.size() == 1 ? Tr::tr("New badge!") : Tr::tr("%1 new badges!").arg(digits(badges.size()));
}

QString titlesOf(const QList<BadgeStanding>& badges) {
    QStringList titles;
    for (const BadgeStanding& standing : badges.mid(0, mostRosettes)) {
        titles.append(standing.badge->title());
    }
    titles.removeDuplicates();
    return titles.join(u" • ");
}

/// Each has its owner's face beside it.
void drawRosettes(QPainter& painter, const QRectF& room, const QList<BadgeStanding>& badges) {
    const QList<BadgeStanding> shown = badges.mid(0, mostRosettes);
    const auto count = static_cast<qreal>(shown.size());
    const qreal width = std::min(room.height() * 0.8, room.width() / (0.3 + 0.7 * count));
    const qreal step = std::min(width + 6, (room.width() - width) / std::max(1.0, count - 1));
    const MatFrame at{middleOf(room, {width + step * (count - 1), width * 1.25}), readingDirection()};
    for (qreal x = 0; const BadgeStanding& standing : shown) {
        drawBadgeRosette(painter, at(x, 0, width, at.height()), standing);
        const qreal face = width * 0.36;
        drawArt(painter, at(x + width - face, at.height() - face * 1.3, face, face),
                portraitArt(standing.owner.portrait));
        x += step;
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
    const MatFrame at{row, readingDirection()};
    constexpr qreal numbers = 104;
    drawShareBar(painter, at(0, row.height() / 2 - 7, row.width() - numbers - 6, 14), standing.share());
    drawText(painter, at(row.width() - numbers, 0, numbers, row.height()), countInWords(standing),
             {18, words});
}

void drawBadgeNews(QPainter& painter, QRectF room, const QList<BadgeStanding>& badges) {
    const BadgeStanding& first = badges.first();
    const bool isWide = room.width() > room.height() * 2;
    const bool hasDetails = room.height() > (isWide ? 100 : 220);
    QRectF picture;
    if (isWide) {
        const MatFrame at{room, readingDirection()};
        const qreal width = std::min(room.height(), room.width() * 0.36);
        picture = at(0, 0, width, room.height());
        room = middleOf(at(width + 4, 0, room.width() - width - 4, room.height()),
                        {room.width(), hasDetails ? 130.0 : 64.0});
    }
    drawText(painter, takeTop(room, std::min(32.0, room.height() / 2), 0), headingOf(badges),
             {isWide ? 22 : 25, first.isWon() ? colour::saffron : colour::quiet});
    if (hasDetails && !first.isWon()) {
        drawBadgeProgress(painter, middleOf(takeBottom(room, 26, 0), {250, 26}), first, colour::quiet);
    }
    if (hasDetails && badges.size() == 1) {
        drawText(painter, takeBottom(room, isWide ? room.height() - 30 : 46, 0),
                 first.badge->task(first.badge->needed), {17, colour::quiet});
    }
    drawText(painter, isWide ? room : takeBottom(room, badges.size() == 1 ? 32 : 52, 0), titlesOf(badges),
             {23});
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
