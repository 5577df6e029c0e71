#pragma once

#include <QPainter>
#include <QRectF>

// The parts of the home screen that are only there to be looked at.
namespace gavestan {

/// The game's name, between its cows.
void drawTitle(QPainter& painter, const QRectF& bounds);

/// The round table, laid for tea, with the number of chairs in its middle.
void drawTeaTable(QPainter& painter, const QRectF& bounds, int chairs);

} // namespace gavestan
