#pragma once

#include "ui/present/table_layout.h"
#include "ui/present/timings.h"

#include <QPointF>
#include <QRectF>
#include <QSizeF>

#include <vector>

namespace gavestan {

/// How a card lies, in design pixels.
struct Pose {
    QPointF centre;
    QSizeF size;
    qreal angle = 0;
    qreal opacity = 1;
    /// It lies wholly under other cards, and need not be drawn.
    bool buried = false;

    QRectF rect() const { return {centre - QPointF(size.width(), size.height()) / 2, size}; }
    bool operator==(const Pose&) const = default;
};

/// A pose for each card of a zone, bottom card first, and then for each place that it keeps empty.
std::vector<Pose> arrange(const ZoneLayout& zone, const std::vector<Face>& cards,
                          Qt::LayoutDirection direction);

/// The pose after `share` of the time on the way from one to the other.
Pose along(Path path, const Pose& from, const Pose& to, qreal share);

} // namespace gavestan
