#pragma once

#include <QPainterPath>
#include <QRectF>

#include <vector>

namespace gavestan {

/// Where the parts of the Journey's map lie, for a road that starts on the left.
struct MapLayout {
    QRectF land;
    std::vector<QRectF> places;
    /// The middle of each stop.
    std::vector<QPointF> stops;
    QRectF fox;
    QRectF sun;
    QRectF traveller;
    QPainterPath road;
    /// The part of it that lies behind the traveller.
    QPainterPath walked;

    /// The stop at `current` is larger, and its neighbours make room. It is one past the last at the end.
    static MapLayout on(const QRectF& frame, int placeCount, int stopsEach, int current);
};

/// The map needs a certain width, so it shrinks in a window that is nearly square.
QRectF mapFrame(QSize window);

} // namespace gavestan
