#pragma once

#include "ui/present/design_space.h"

#include <QPainter>

namespace gavestan {

/// Where the parts of the home screen's picture lie.
struct HomeScene {
    QRectF frame;
    QRectF door;
    /// The one on the left. The other is its mirror image.
    QRectF sideDoor;
    /// The carpet at the foot, which the buttons lie on.
    QRectF carpet;
    /// 1 where the door has its usual size.
    qreal scale = 1;

    static HomeScene on(const QRectF& frame);
};

inline constexpr QColor nightSky(0x18, 0x33, 0x5E);

/// An evening sky with the game's name in it, and a wall with cows on top.
void drawHomeScene(QPainter& painter, const HomeScene& scene);

} // namespace gavestan
