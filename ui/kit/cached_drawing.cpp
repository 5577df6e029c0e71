#include "ui/kit/cached_drawing.h"

#include "ui/kit/art.h"

#include <QEvent>

namespace gavestan {

CachedDrawing::CachedDrawing(Drawing drawing, Canvas* canvas)
    : AccessibleWidget(canvas), m_drawing(std::move(drawing)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void CachedDrawing::redraw() {
    m_picture = {};
    update();
}

void CachedDrawing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (const QSize pixels = pixelSize(painter, size()); m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(Qt::transparent);
        DesignPainter designPainter(&m_picture, *this);
        m_drawing(designPainter, designPainter.bounds());
    }
    drawSharp(painter, rect(), m_picture);
}

void CachedDrawing::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        redraw();
    }
    AccessibleWidget::changeEvent(event);
}

void CachedDrawing::moveEvent(QMoveEvent* /*event*/) {
    redraw();
}

void CachedDrawing::hideEvent(QHideEvent* /*event*/) {
    m_picture = {};
}

CachedDrawing* makeLabel(const Phrase& text, const TextStyle& style, Canvas* canvas) {
    auto* label = new CachedDrawing(
        [=](QPainter& painter, const QRectF& bounds) { drawText(painter, bounds, text(), style); }, canvas);
    label->setAccessibleText({QAccessible::StaticText, text});
    return label;
}

CachedDrawing* makePicture(const QString& art, Canvas* canvas) {
    return new CachedDrawing([=](QPainter& painter, const QRectF& bounds) { drawArt(painter, bounds, art); },
                             canvas);
}

} // namespace gavestan
