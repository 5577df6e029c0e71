#pragma once

#include "ui/table/skin.h"

#include <QPainter>
#include <QRectF>

namespace gavestan {

/// Draws a card or a token, with the digits and words of its language. Its picture is made once, at
/// `restingSize`, so that a card in flight is not painted anew at each size on its way.
void drawCard(QPainter& painter, const QRectF& target, const CardLook& look, QSizeF restingSize,
              const Skin* spoiledBy = nullptr);

} // namespace gavestan
