#include "ui/kit/cached_drawing.h"

#include "ui/kit/art.h"

#include <QEvent>

namespace gavestan {

CachedDrawing::CachedDrawing(Drawing drawing, Canvas* canvas)
    : AccessibleWidget(canvas), m_drawing(std::move(drawing)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void CachedDrawing::redraw() {
    m_isStale = true;
    update();
}

void CachedDrawing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (const QSize pixels = pixelSize(painter, size()); m_pixels.size() != pixels) {
        m_pixels = {}; // first, so that the two are never in memory together
        m_pixels = QPixmap(pixels);
        m_pixels.setDevicePixelRatio(devicePixelRatio());
        m_isStale = true;
    }
    if (std::exchange(m_isStale, false)) {
        m_pixels.fill(Qt::transparent);
        DesignPainter onPixels(&m_pixels, *this);
        m_drawing(onPixels, onPixels.bounds());
    }
    drawSharp(painter, rect(), m_pixels);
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
    m_pixels = {};
}

Label::Label(const Phrase& text, const TextStyle& style, Canvas* canvas)
    : CachedDrawing(
          [=](QPainter& painter, const QRectF& bounds) { drawText(painter, bounds, text(), style); }, canvas),
      m_text(text),
      m_size(style.size) {
    setAccessibleText({QAccessible::StaticText, text});
}

CachedDrawing* makeArt(const QString& art, Canvas* canvas) {
    return new CachedDrawing(
        [=](QPainter& painter, const QRectF& bounds) { drawArtWithin(painter, bounds, art); }, canvas);
}

} // namespace gavestan
