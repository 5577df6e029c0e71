#pragma once

#include <QPainter>

namespace gavestan {

/// The round table that the chairs stand at, with their number on it.
void drawTeaTable(QPainter& painter, const QRectF& bounds, int chairs);

} // namespace gavestan
