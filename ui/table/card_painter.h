#pragma once

#include "ui/kit/palette.h"
#include "ui/table/skin.h"

#include <QPainter>
#include <QRectF>

namespace gavestan {

/// Draws a card or a token, with the digits and words of its language. Its picture is made once, at
/// `restingSize`, so that a card in flight is not painted anew at each size on its way.
void drawCard(QPainter& painter, const QRectF& target, const CardLook& look, QSizeF restingSize,
              const Skin* spoiledBy = nullptr);

/// The same for any two cards that `drawCard` draws alike.
QString spriteKeyOf(const CardLook& look, qreal width, const Skin* spoiledBy);

struct Lettering {
    /// How wide the card is shown. A small one leaves out what could not be read.
    qreal width = 0;
    /// For what stands on a dark picture.
    QColor light = colour::ivory;
};

/// The numbers and words that go on top of a look's art, which fills `size` from the painter's origin.
void drawLettering(QPainter& painter, QSizeF size, const CardLook& look, const Lettering& lettering);

} // namespace gavestan
