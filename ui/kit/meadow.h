#pragma once

#include <QPainter>

namespace gavestan {

enum class Fence : std::uint8_t { None, Timber };

/// Fills a rounded rectangle of any shape with sky and grass.
void drawMeadow(QPainter& painter, const QRectF& field, Fence fence);

} // namespace gavestan
