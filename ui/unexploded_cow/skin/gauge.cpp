#include "ui/unexploded_cow/skin/gauge.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/table/card_painter.h"
#include "ui/table/pose.h"
#include "ui/unexploded_cow/pieces.h"

#include <QPainterPath>

#include <ranges>

namespace gavestan::unexploded_cow {
namespace {

/// Four eights. Only wet Bombs can make more.
constexpr int highestTotal = 32;

/// How far along the bar a total lies, from 0 to 1. The Bombs are one point apart, so they get more room.
qreal shareOfGauge(qreal total, const std::vector<int>& fuses) {
    if (fuses.empty()) {
        return std::min(1.0, total / highestTotal);
    }
    constexpr qreal beforeFuses = 0.48;
    constexpr qreal forFuses = 0.41;
    const qreal safe = fuses.front() - 1;
    if (total > fuses.back()) {
        return 1;
    }
    return total <= safe ? beforeFuses * total / safe
                         : beforeFuses + forFuses * (total - safe) / (fuses.back() - safe);
}

void drawPin(QPainter& painter, QPointF centre, int fuse, const OwnPile& own) {
    const QRectF ball = squareAround(centre, 34);
    if (std::ranges::count(own.threats, fuse) == 0) {
        fillRounded(painter, grown(ball, -1), 17, Qt::transparent, dashedPen(colour::emptyPlace));
        drawNumber(painter, centre, fuse, 17, colour::emptyPlace);
        painter.setPen(QPen(colour::emptyPlace, 2));
        painter.drawLine(grown(ball, -5).bottomLeft(), grown(ball, -5).topRight());
        return;
    }
    painter.setPen(QPen(colour::ink, 2.5));
    painter.drawLine(centre, centre + QPointF(0, 52));
    const bool isLightning = own.hasLightning && fuse == lightningsFuse;
    drawArt(painter,
            squareAround(ball.topRight() + QPointF(isLightning ? 5 : -1, isLightning ? 12 : 3),
                         isLightning ? 36 : 16),
            isLightning ? artOf(Weather::Thunder) : "spark");
    fillRounded(painter, ball, 17, own.total > fuse ? colour::pomegranate : colour::ink,
                QPen(colour::quiet, 1));
    drawNumber(painter, centre, fuse, 18, colour::ivory);
}

void drawFilling(QPainter& painter, const MatLayout& at, const OwnPile& own) {
    const auto along = [&](qreal total) { return at.width() * shareOfGauge(total, own.fuses); };
    const auto stretch = [&](qreal from, qreal to) {
        return at(along(from), 0, along(to) - along(from), 28);
    };
    const int total = own.total.value_or(0);
    {
        const PainterState state(painter);
        QPainterPath outline;
        outline.addRoundedRect(at.mat, 9, 9);
        painter.setClipPath(outline);
        painter.fillRect(at.mat, QColor(0xE3, 0xCF, 0x9F));
        painter.fillRect(stretch(0, own.playedTotal), colour::grass);
        painter.fillRect(stretch(own.playedTotal, total), colour::saffron);
        for (int point = 1; point < total; ++point) {
            painter.fillRect(at(along(point), 0, 1, 28), QColor(42, 26, 31, 50));
        }
        if (!own.fuses.empty() && !own.threats.empty()) {
            const QRectF beyond = stretch(own.fuses.back(), highestTotal);
            painter.fillRect(beyond, colour::pomegranate);
            drawArt(painter, squareAround(beyond.center(), 22), "spark");
        }
    }
    if (total > own.playedTotal && stretch(own.playedTotal, total).width() > 10) {
        fillRounded(painter, grown(stretch(own.playedTotal, total), -4), 4, Qt::transparent,
                    dashedPen(colour::ink));
    }
    fillRounded(painter, at.mat, 9, Qt::transparent, QPen(colour::ink, 2.5));
    if (own.isProtected) {
        drawArt(painter,
                squareAround(at(std::clamp(along(total), 20.0, at.width() - 20), 12, 0, 0).center(), 38),
                "stamp-saved");
    }
}

void drawWarning(QPainter& painter, const QRectF& place, const OwnPile& own) {
    if (!own.threats.empty() && own.total > own.threats.front()) {
        // On a plate of its own, since the mat beneath may be lit or dark.
        fillRounded(painter, place, 8, colour::litMat);
        drawText(painter, place.adjusted(4, 0, -4, 0),
                 own.hasLightning && own.total > lightningsFuse
                     ? Tr::tr("Lightning would blow it up")
                     : Tr::tr("Bomb %1 would blow it up").arg(digits(own.threats.front())),
                 {18, colour::pomegranate});
    }
}

} // namespace

void drawSum(QPainter& painter, const TableLayout& layout, const OwnPile& own) {
    const ZoneLayout& pile =
        *std::ranges::find(layout.zones, Zone(ZoneKind::Pile, own.seat), &ZoneLayout::zone);
    const Qt::LayoutDirection direction = layout.meterDirection;
    const auto played = static_cast<std::size_t>(own.playedCount);
    const std::vector<Pose> places =
        arrange(pile, std::vector<Face>(std::max<std::size_t>(1, played + own.chosen.size())), direction);
    if (played + own.chosen.size() == 0) {
        fillRounded(painter, grown(places.front().rect(), -1), 6, Qt::transparent,
                    dashedPen(colour::emptyPlace));
    }
    for (std::size_t place = played; const FaceCode face : own.chosen) {
        const QRectF ghost = grown(places.at(place++).rect(), -1);
        const Card card = cardIn(face);
        const int value = valueOf(card, weatherIn(face));
        fillRounded(painter, ghost, 6, colour::mix(colour::litMat, colour::saffron, 0.4),
                    dashedPen(colour::quietInk));
        if (value > 0) {
            drawNumber(painter, ghost.center(), value, ghost.width() * (value > 9 ? 0.6 : 0.72),
                       colour::quietInk);
        } else {
            drawArt(painter, squareAround(ghost.center(), ghost.width() - 8),
                    isBomb(card) ? "icon-bomb" : "stamp-saved");
        }
    }
    if (own.total) {
        const QRectF last = places.back().rect();
        const MatLayout after{last, direction};
        const QRectF sum = after(last.width() + 4, last.height() / 2 - 25, 62, 50);
        fillRounded(painter, sum, 10, own.blowsItselfUp ? colour::pomegranate : colour::litMat);
        const QColor ink = own.blowsItselfUp ? colour::ivory : colour::ink;
        drawText(painter, MatLayout{sum, direction}(2, 0, 16, 50), QStringLiteral("="), {20, ink});
        drawNumber(painter, MatLayout{sum, direction}(18, 0, 42, 50).center(), *own.total, 33, ink);
    }
}

void drawGauge(QPainter& painter, const TableLayout& layout, const OwnPile& own) {
    const QRectF& place = layout.meter;
    const MatLayout at{{place.left(), place.bottom() - 28, place.width(), 28}, layout.meterDirection};
    drawFilling(painter, at, own);
    for (const int fuse : own.fuses) {
        drawPin(painter, at(at.width() * shareOfGauge(fuse, own.fuses), -24, 0, 0).center(), fuse, own);
    }
    drawWarning(painter, at(0, -46, at.width() * 0.53, 42), own);
}

void drawSmallGauge(QPainter& painter, const TableLayout& layout, const OwnPile& own) {
    const MatLayout at{layout.seats[own.seat].meter, layout.meterDirection};
    drawFilling(painter, at, own);
    for (const int fuse : own.threats | std::views::reverse) { // the shortest lies on top
        const QPointF centre = at(at.width() * shareOfGauge(fuse, own.fuses), 14, 0, 0).center();
        const bool isLit = std::ranges::count(own.litFuses, fuse) > 0;
        const QColor dark = own.total > fuse ? colour::pomegranate : colour::ink;
        fillRounded(painter, squareAround(centre, 27), 14, isLit ? colour::ivory : dark,
                    QPen(isLit ? colour::pomegranate : colour::quiet, isLit ? 2.5 : 1));
        drawNumber(painter, centre, fuse, 17, isLit ? colour::pomegranate : colour::ivory);
        if (isLit) {
            drawArt(painter, squareAround(centre + QPointF(11, -13), 18), "spark");
        }
    }
}

} // namespace gavestan::unexploded_cow
