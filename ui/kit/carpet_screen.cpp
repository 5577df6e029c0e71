#include "ui/kit/carpet_screen.h"

#include "ui/kit/art.h"
#include "ui/kit/palette.h"

#include <QRadialGradient>

namespace gavestan {
namespace {

/// Lamplight on the middle of the table. A small picture stretched is as smooth as a gradient, and cheaper.
QPixmap lamplight(Carpet carpet) {
    QColor light = carpet == Carpet::Madder ? colour::saffron : colour::sky;
    return cachedPixmap("lamplight" + light.name(), {96, 96}, [&](QPainter& painter, QSizeF size) {
        const QRectF area({}, size);
        QRadialGradient glow(area.center(), size.width() / 2);
        for (const auto& [radius, alpha] : {std::pair(0.0, 52), std::pair(0.6, 16), std::pair(1.0, 0)}) {
            light.setAlpha(alpha);
            glow.setColorAt(radius, light);
        }
        painter.fillRect(area, glow);
    });
}

void drawBorder(QPainter& painter, QSize pixels, int thickness) {
    const QPixmap across = artPixmap("carpet-border", {2 * thickness, thickness});
    const QPixmap down = across.transformed(QTransform().rotate(90));
    const QPixmap corner = artPixmap("carpet-corner", {thickness, thickness});
    const int right = pixels.width() - thickness;
    const int bottom = pixels.height() - thickness;
    painter.drawTiledPixmap(0, 0, pixels.width(), thickness, across);
    painter.drawTiledPixmap(0, bottom, pixels.width(), thickness, across);
    for (const int x : {0, right}) {
        painter.drawTiledPixmap(x, 0, thickness, pixels.height(), down);
        painter.drawPixmap(x, 0, corner);
        painter.drawPixmap(x, bottom, corner);
    }
}

} // namespace

CarpetScreen::CarpetScreen(QWidget* parent) : Canvas(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::ClickFocus);
}

void CarpetScreen::setCarpet(Carpet carpet) {
    if (std::exchange(m_carpet, carpet) != carpet) {
        m_rendered = {};
        update();
    }
}

QColor CarpetScreen::matColour() const {
    return m_carpet == Carpet::Madder ? colour::madderMat : colour::indigoMat;
}

void CarpetScreen::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QSize pixels = pixelSize(painter, size());
    if (m_rendered.size() != pixels) {
        renderCarpet(pixels);
    }
    // At a fractional scaling, the carpet can end a pixel short of the widget.
    if (devicePixelRatio() != qRound(devicePixelRatio())) {
        painter.fillRect(rect(), colour::bar);
    }
    drawSharp(painter, rect(), m_rendered);
}

void CarpetScreen::hideEvent(QHideEvent* /*event*/) {
    m_rendered = {};
}

void CarpetScreen::renderCarpet(QSize pixels) {
    const qreal factor = scale() * devicePixelRatio();
    m_rendered = QPixmap(pixels);
    m_rendered.fill(matColour());
    QPainter painter(&m_rendered);
    const QString art = m_carpet == Carpet::Madder ? "carpet-madder" : "carpet-indigo";
    painter.drawTiledPixmap(m_rendered.rect(),
                            artPixmap(art, (QSizeF(480, 360) * factor).toSize().expandedTo({1, 1})));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const QRectF lit = toPixels().mapRect(QRectF(frame().center() - QPointF(340, 340), QSizeF(680, 600)));
    painter.drawPixmap(QRectF(lit.topLeft() * devicePixelRatio(), lit.size() * devicePixelRatio()).toRect(),
                       lamplight(m_carpet));
    drawBorder(painter, pixels, std::max(1, qRound(20 * factor)));
}

} // namespace gavestan
