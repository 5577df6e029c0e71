#include "ui/kit/tick_box.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"

namespace gavestan {

TickBox::TickBox(Canvas* canvas) : Pressable(canvas) {
    setCheckable(true);
}

void TickBox::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);

    const MatLayout at{painter.bounds().adjusted(6, 0, -6, -3), layoutDirection()};
    drawMat(painter, at.mat.adjusted(0, -20, 0, 0), colour::indigoMat, isChecked() ? 1 : 0);

    painter.setOpacity(isEnabled() ? 1 : 0.5);
    const qreal words = std::min(textWidth(label(), 21) + 4, at.width() - 96);
    const qreal start = (at.width() - words - 76) / 2;
    const QRectF box = at(start, at.height() / 2 - 14, 28, 28);
    if (isChecked()) {
        drawTick(painter, grown(box, 2));
    } else {
        fillRounded(painter, box, 6, colour::ivory, QPen(underMouse() ? colour::saffron : colour::ink, 2));
    }
    drawText(painter, at(start + 38, 0, words, at.height()), label(),
             {21, isChecked() ? colour::ink : colour::ivory});
    drawArt(painter, at(start + words + 46, at.height() / 2 - 15, 30, 30), m_art);
    if (showsFocus()) {
        drawFocusRing(painter, grown(at.mat, -2), 13);
    }
}

} // namespace gavestan
