#include "ui/screens/setup/tea_table.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/table_layout.h"
#include "ui/words/phrase.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace gavestan {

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
    ring(grown(top, -8), colour::lapis, QPen(colour::ink, 2));
    ring(grown(top, -29), colour::ivory, QPen(colour::turquoise, 4));

    constexpr int tiles = 24;
    const QRectF rim = grown(top, -18);
    for (int tile = 0; tile < tiles; ++tile) {
        const qreal angle = tile * 2 * std::numbers::pi / tiles;
        const QPointF place =
            centre + QPointF(std::cos(angle) * rim.width(), std::sin(angle) * rim.height()) / 2;
        fillPolygon(painter, star(place, 6, 8, 0.72), tile % 2 == 0 ? colour::saffron : colour::turquoise);
    }

    drawText(painter, {centre.x() - 70, centre.y() - 90, 140, 30}, Tr::tr("Chairs"), {20, colour::ink});
    drawNumber(painter, centre + QPointF(0, -28), chairs, 60, colour::ink);
}

} // namespace gavestan
