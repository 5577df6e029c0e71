#pragma once

#include <QPainter>

#include <functional>

namespace gavestan {

/// A shape that is the same all along its sides, such as a rounded rectangle.
struct StretchedShape {
    /// Tells it from any shape that would look different in the same place.
    QString key;
    /// It changes only this far in from its edges.
    QSizeF ends;
    /// How far it reaches past them.
    qreal overhang = 0;
    std::function<void(QPainter&, const QRectF&)> draw;
};

/// Smooth edges cost by their length, so it draws the shape small, once, and fills in the middle.
void drawStretched(QPainter& painter, const QRectF& rect, const StretchedShape& shape);

} // namespace gavestan
