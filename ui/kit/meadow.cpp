#include "ui/kit/meadow.h"

#include "ui/kit/art.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"

#include <QPainterPath>

namespace gavestan {
namespace {

void drawFence(QPainter& painter, const QRectF& field) {
    const qreal top = field.top() + field.height() * 0.17;
    const qreal height = field.height() * 0.37;
    const QColor timber = colour::rope;
    for (const qreal rail : {0.25, 0.62}) {
        painter.fillRect(QRectF(field.left() + 10, top + height * rail, field.width() - 20, 4),
                         timber.darker(108));
    }
    const int posts = qRound(field.width() / 44);
    for (int post = 0; post < posts; ++post) {
        const qreal x = field.left() + (post + 0.5) * field.width() / posts;
        fillRounded(painter, {x - 4, top, 8, height}, 4, timber, QPen(colour::wood, 1.5));
    }
}

void paintMeadow(QPainter& painter, const QRectF& field, Fence fence) {
    const auto at = [&](qreal x, qreal y) {
        return field.topLeft() + QPointF(x * field.width(), y * field.height());
    };
    QPainterPath outline;
    outline.addRoundedRect(field, 11, 11);
    QPainterPath hill(at(-0.1, 0.52));
    hill.cubicTo(at(0.35, 0.3), at(0.6, 0.62), at(1.1, 0.46));
    hill.lineTo(at(1.1, 1.1));
    hill.lineTo(at(-0.1, 1.1));
    painter.fillPath(outline, colour::sky);
    painter.fillPath(outline.intersected(hill), colour::grass);
    if (fence == Fence::Timber) {
        drawFence(painter, field);
    }
    painter.setPen(QPen(colour::grass.darker(135), 1.6, Qt::SolidLine, Qt::RoundCap));
    const int tufts = qRound(field.width() / 50);
    for (int tuft = 0; tuft < tufts; ++tuft) {
        const QPointF root = at((tuft + 0.5) / tufts, tuft % 2 == 0 ? 0.88 : 0.76);
        for (const qreal lean : {-1.0, 0.0, 1.0}) {
            painter.drawLine(root + QPointF(lean * 4, 0), root + QPointF(lean * 7, -8));
        }
    }
    painter.strokePath(outline, QPen(colour::ink, 2));
}

} // namespace

void drawMeadow(QPainter& painter, const QRectF& field, Fence fence) {
    drawKept(painter, grown(field, 2), fence == Fence::Timber ? "fenced meadow" : "meadow",
             [&](QPainter& sprite) { paintMeadow(sprite, field, fence); });
}

} // namespace gavestan
