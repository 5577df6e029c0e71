#include "ui/kit/shapes.h"

#include "ui/kit/art.h"
#include "ui/kit/palette.h"
#include "ui/kit/stretched_shape.h"
#include "ui/kit/text.h"
#include "ui/words/current_language.h"

#include <QLineF>
#include <QPainterPath>

namespace gavestan {
namespace {

constexpr qreal cloverStep = 0.8;

} // namespace

QRectF squareAround(QPointF centre, qreal side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

QRectF grown(const QRectF& rect, qreal margin) {
    return rect.adjusted(-margin, -margin, margin, margin);
}

QPolygonF star(QPointF centre, qreal radius, int points, qreal depth) {
    QPolygonF shape;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const qreal reach = corner % 2 == 0 ? radius : radius * depth;
        shape << centre + QLineF::fromPolar(reach, 90 + corner * 180.0 / points).p2();
    }
    return shape;
}

void fillPolygon(QPainter& painter, const QPolygonF& shape, const QColor& fill, qreal outline) {
    if (isOutOfSight(painter, grown(shape.boundingRect(), outline))) {
        return;
    }
    painter.setPen(outline > 0 ? QPen(colour::ink, outline, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                               : Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(shape);
}

void fillRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill, const QPen& pen) {
    if (isOutOfSight(painter, grown(rect, pen.widthF()))) {
        return;
    }
    const auto draw = [&](QPainter& onto, const QRectF& shape) {
        onto.setPen(pen);
        onto.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
        onto.drawRoundedRect(shape, radius, radius);
    };
    if (pen.style() <= Qt::SolidLine) {
        const qreal corner = std::max(radius, 0.0) + pen.widthF();
        const QString key = QString::asprintf("%x %x %d %.2f %.2f", fill.rgba(), pen.color().rgba(),
                                              pen.style(), pen.widthF(), radius);
        drawStretched(painter, rect, {key, {corner, corner}, pen.widthF(), draw});
    } else { // dashes are slow, and cannot be stretched
        const QString key = QString::asprintf("dashed %x %x %.0f", fill.rgba(), pen.color().rgba(), radius);
        drawKept(painter, grown(rect, pen.widthF()), key, [&](QPainter& sprite) { draw(sprite, rect); });
    }
}

void fillJoined(QPainter& painter, std::span<const QRectF> rects, qreal radius, const QColor& fill,
                const QPen& pen) {
    const qreal rim = pen.widthF() / 2;
    for (const QRectF& rect : rects) {
        fillRounded(painter, rect, radius, Qt::transparent, pen);
    }
    for (const QRectF& rect : rects) {
        fillRounded(painter, grown(rect, -rim), radius - rim, fill);
    }
}

QPen dashedPen(const QColor& colour) {
    QPen pen(colour, 2, Qt::CustomDashLine, Qt::RoundCap);
    pen.setDashPattern({3, 3});
    return pen;
}

void drawMat(QPainter& painter, const QRectF& rect, const QColor& dark, qreal light) {
    const QColor edge = colour::mix(dark.lighter(215), colour::saffron, light);
    fillRounded(painter, rect, 16, colour::mix(dark, colour::litMat, light), QPen(edge, 2 + 2.5 * light));
}

void drawRibbon(QPainter& painter, const QRectF& place) {
    const auto draw = [](QPainter& onto, const QRectF& rect) {
        const qreal y = rect.center().y();
        QPainterPath outline({rect.left() + 28, rect.top()});
        outline.lineTo(rect.right() - 28, rect.top());
        outline.quadTo(rect.right() - 18, y - 8, rect.right(), y);
        outline.quadTo(rect.right() - 18, y + 8, rect.right() - 28, rect.bottom());
        outline.lineTo(rect.left() + 28, rect.bottom());
        outline.quadTo(rect.left() + 18, y + 8, rect.left(), y);
        outline.quadTo(rect.left() + 18, y - 8, rect.left() + 28, rect.top());
        onto.setPen(QPen(colour::ink, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        onto.setBrush(colour::ivory);
        onto.drawPath(outline);
    };
    drawStretched(painter, place, {QStringLiteral("ribbon"), {32, place.height()}, 3, draw});
}

void drawRosette(QPainter& painter, QPointF centre) {
    fillPolygon(painter, star(centre, 10, 8, 0.75), colour::turquoise);
    fillRounded(painter, squareAround(centre, 7), 4, colour::lapis);
}

void drawScoreStar(QPainter& painter, const QRectF& rect, int score) {
    drawKept(painter, grown(rect, 2), QStringLiteral("score star"), [&](QPainter& sprite) {
        fillPolygon(sprite, star(rect.center(), rect.width() / 2, 8, 0.82), colour::saffron, 2.5);
    });
    drawNumber(painter, rect.center(), score, rect.width() * 0.52, colour::ink);
}

void drawBubble(QPainter& painter, const QRectF& body, QPointF speaker, const QString& words) {
    const QLineF tail({std::clamp(speaker.x(), body.left() + 28, body.right() - 28), body.center().y()},
                      speaker);
    const QPointF across = QLineF::fromPolar(16, tail.angle() + 90).p2();
    QPainterPath point;
    point.addPolygon(QPolygonF{tail.p1() + across, speaker, tail.p1() - across});
    QPainterPath balloon;
    balloon.addRoundedRect(body, 20, 20);
    painter.setPen(QPen(colour::ink, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::white);
    painter.drawPath(balloon.united(point));
    drawText(painter, body.adjusted(12, 1, -12, -1), words, {21, colour::ink});
}

void drawBadge(QPainter& painter, const QRectF& rect, int number, const QColor& fill) {
    fillRounded(painter, grown(rect, -1), rect.width() / 2, fill, QPen(colour::ink, 2));
    drawNumber(painter, rect.center(), number, rect.width() * (number > 9 ? 0.6 : 0.72), colour::ink);
}

void drawClovers(QPainter& painter, QPointF centre, qreal height, Clovers clovers) {
    const qreal step = height * cloverStep;
    const qreal reach = step * (countOf(clovers) - 1) / 2;
    for (int clover = 0; clover < countOf(clovers); ++clover) {
        drawArt(painter, squareAround(centre + QPointF(clover * step - reach, 0), height), "badge-clover");
    }
}

void drawCloverPlate(QPainter& painter, QPointF centre, qreal height, Clovers clovers) {
    if (clovers == Clovers::None) {
        return;
    }
    const qreal clover = height * 0.82;
    QRectF plate(0, 0, height + clover * cloverStep * (countOf(clovers) - 1), height);
    plate.moveCenter(centre);
    fillRounded(painter, plate, height / 2, colour::ivory, QPen(colour::ink, height / 16));
    drawClovers(painter, centre, clover, clovers);
}

void drawTick(QPainter& painter, const QRectF& rect) {
    const qreal side = rect.width();
    fillRounded(painter, grown(rect, -1), side / 2, colour::saffron, QPen(colour::ink, 2));
    painter.setPen(QPen(colour::ink, side / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto at = [&](qreal x, qreal y) { return rect.topLeft() + QPointF(x, y) * side; };
    painter.drawPolyline(QPolygonF{at(0.28, 0.52), at(0.44, 0.68), at(0.72, 0.34)});
}

void drawStrike(QPainter& painter, const QRectF& rect) {
    const qreal weight = std::max(1.5, rect.width() / 22);
    for (const QPen& pen : {QPen(colour::ivory, 2 * weight), QPen(colour::ink, weight)}) {
        painter.setPen(pen);
        painter.drawLine(rect.bottomLeft(), rect.topRight());
    }
}

void drawShareBar(QPainter& painter, const QRectF& rect, double share) {
    const qreal rest = rect.width() * (1 - share);
    fillRounded(painter, rect, rect.height() / 2, colour::bar, QPen(colour::emptyPlace, 1.5));
    fillRounded(painter,
                readingDirection() == Qt::RightToLeft ? rect.adjusted(rest, 0, 0, 0)
                                                      : rect.adjusted(0, 0, -rest, 0),
                rect.height() / 2, colour::saffron);
}

/// Light, dark and light again, so that it shows on any button and any ground, and without colour.
void drawFocusRing(QPainter& painter, const QRectF& rect, qreal radius) {
    fillRounded(painter, grown(rect, -4), radius - 3, Qt::transparent, QPen(colour::lapis, 9));
    fillRounded(painter, grown(rect, 0.5), radius + 1, Qt::transparent, QPen(Qt::white, 4.5));
    fillRounded(painter, grown(rect, -7), radius - 6, Qt::transparent, QPen(Qt::white, 3));
}

} // namespace gavestan
