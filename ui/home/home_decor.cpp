#include "ui/home/home_decor.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/phrase.h"
#include "ui/present/table_layout.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace gavestan {

void drawTitle(QPainter& painter, const QRectF& bounds) {
    const MatFrame at{bounds, readingDirection()};
    const qreal height = bounds.height();
    const qreal width = height * 180 / 204;
    drawArt(painter, at(0, 0, width, height), "figure-cow");
    drawArt(painter, at(bounds.width() - width, 0, width, height), "figure-bull");
    drawArt(painter, at(bounds.width() - 1.8 * width, 0, width, height), "figure-golden-cow");

    QPainterPath name;
    name.setFillRule(Qt::WindingFill); // joined letters overlap
    name.addText({}, designFont(64), Tr::tr("Gavestan"));
    const QRectF room = at(width + 8, 12, bounds.width() - 2.8 * width - 16, height - 24);
    const QRectF ink = name.boundingRect();
    const qreal scale = std::min(room.width() / ink.width(), room.height() / ink.height());
    const PainterState state(painter);
    painter.translate(room.center());
    painter.scale(scale, scale);
    painter.translate(-ink.center());
    const QPen outline(colour::ink, 10, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.strokePath(name.translated(0, 4), outline);
    painter.strokePath(name, outline);
    painter.fillPath(name, colour::saffron);
}

void drawTeaTable(QPainter& painter, const QRectF& bounds, int chairs) {
    const QRectF top = bounds.adjusted(3, 3, -3, -11);
    const QPointF centre = top.center();
    const auto ring = [&](const QRectF& rect, const QColor& fill, const QPen& pen) {
        painter.setPen(pen);
        painter.setBrush(fill);
        painter.drawEllipse(rect);
    };
    ring(top.translated(0, 9), colour::shadow, Qt::NoPen);
    ring(top, colour::wood, QPen(colour::ink, 3));
    ring(grown(top, -10), colour::lapis, QPen(colour::ink, 2));
    ring(grown(top, -36), colour::ivory, QPen(colour::turquoise, 4));

    constexpr int tiles = 24;
    const QRectF rim = grown(top, -22);
    for (int tile = 0; tile < tiles; ++tile) {
        const qreal angle = tile * 2 * std::numbers::pi / tiles;
        const QPointF place =
            centre + QPointF(std::cos(angle) * rim.width(), std::sin(angle) * rim.height()) / 2;
        fillPolygon(painter, star(place, 7, 8, 0.72), tile % 2 == 0 ? colour::saffron : colour::turquoise);
    }

    drawText(painter, {centre.x() - 92, centre.y() - 82, 184, 36}, Tr::tr("How many chairs?"),
             {22, colour::ink});
    drawNumber(painter, centre + QPointF(0, -6), chairs, 64, colour::ink);
    drawArt(painter, {centre.x() - 62, centre.y() + 34, 42, 56}, "tea");
    drawArt(painter, {centre.x() + 20, centre.y() + 34, 42, 56}, "tea");
    drawArt(painter, {centre.x() - 21, centre.y() + 48, 42, 46}, "pomegranate");
}

} // namespace gavestan
