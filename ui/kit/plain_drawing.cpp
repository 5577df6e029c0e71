#include "ui/kit/plain_drawing.h"

namespace gavestan {

PlainDrawing::PlainDrawing(Drawing drawing, Canvas* canvas)
    : AccessibleWidget(canvas), m_drawing(std::move(drawing)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void PlainDrawing::updatePart(const QRectF& part) {
    const QRect pixels = Canvas::of(*this).toPixels().mapRect(part).toAlignedRect().translated(-pos());
    update(pixels.adjusted(-1, -1, 1, 1)); // a fractional scaling can shift the picture by a pixel
}

void PlainDrawing::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    m_drawing(painter, painter.bounds());
}

} // namespace gavestan
