#include "ui/kit/plain_drawing.h"

namespace gavestan {

PlainDrawing::PlainDrawing(Canvas* canvas) : QWidget(canvas) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void PlainDrawing::setDrawing(Drawing drawing) {
    m_drawing = std::move(drawing);
    update();
}

void PlainDrawing::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    m_drawing(painter);
}

} // namespace gavestan
