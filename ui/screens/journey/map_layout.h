#pragma once

#include "ui/progress/story.h"

#include <QPainterPath>
#include <QRectF>

#include <vector>

namespace gavestan {

/// Where the parts of the Journey's map lie, with Gilan on the left. Places and stops are in the road's
/// order.
struct MapLayout {
    QRectF land;
    std::vector<QRectF> places;
    /// The middle of each stop.
    std::vector<QPointF> stops;
    /// What the road leads to: the fox, or the barn.
    QRectF goal;
    QRectF sun;
    QRectF traveller;
    QRectF signpost;
    QPainterPath road;
    /// The part of it that lies behind the traveller.
    QPainterPath walked;

    /// The stop at `current` is larger, and its neighbours make room. It is one past the last at the end.
    static MapLayout on(const QRectF& frame, Road road, int current);
};

/// The map needs a certain width, so it shrinks in a window that is nearly square.
QRectF mapFrame(QSize window);

} // namespace gavestan
