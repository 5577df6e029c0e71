#include "ui/table/tally_bar.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"
#include "ui/present/table_layout.h"

namespace gavestan {
namespace {

void drawStripes(QPainter& painter, const QRectF& area) {
    const PainterState state(painter);
    painter.setClipRect(area);
    painter.fillRect(area, colour::ink);
    painter.setPen(QPen(colour::pomegranate, 4));
    for (int stripe = 0; stripe * 11 < area.width() + area.height(); ++stripe) {
        const qreal x = area.left() + stripe * 11;
        painter.drawLine(QPointF(x, area.top() - 2), QPointF(x - area.height(), area.bottom() + 2));
    }
}

} // namespace

void drawTallyBar(QPainter& painter, const QRectF& track, const TallyBar& bar) {
    const MatFrame at{grown(track, -2.5), readingDirection()};
    const qreal unit = at.mat.width() / bar.mostPoints;
    const qreal height = at.mat.height();
    const int safe = bar.limits.empty() ? bar.mostPoints : bar.limits.front();

    fillRounded(painter, track, 4, colour::bar, QPen(colour::quiet, 1.5));
    for (int point = 0; point < safe; ++point) {
        fillRounded(painter, at(point * unit + 0.75, 0, unit - 1.5, height), 1.5, colour::barButton);
    }
    drawStripes(painter, at(safe * unit, 0, (bar.mostPoints - safe) * unit, height));
    for (int point = 0; point < std::min<qreal>(bar.points, bar.mostPoints); ++point) {
        const qreal width = unit * std::min(1.0, bar.points - point);
        painter.fillRect(at(point * unit, 0, width, height), colour::ink);
        fillRounded(painter, at(point * unit + 0.75, 0, std::max(0.0, width - 1.5), height), 1.5,
                    point < safe ? colour::grass : colour::ivory);
    }
    for (const int limit : bar.limits) {
        const qreal reach = limit == safe ? 6 : 3;
        fillRounded(painter, at(limit * unit - 1.5, -reach, 3, height + 2 * reach), 1, colour::saffron,
                    QPen(colour::ink, 1));
    }
    if (!bar.limits.empty()) {
        // Above the track, where it hides no block.
        const QRectF mark = squareAround(at(safe * unit, -8, 0, 0).center() + QPointF(1, -2), 26);
        const PainterState state(painter);
        painter.setOpacity(bar.isLimitUncertain ? 0.6 : 1);
        drawArt(painter, mark, bar.limitArt);
    }
}

} // namespace gavestan
