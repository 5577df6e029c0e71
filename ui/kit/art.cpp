#include "ui/kit/art.h"

#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"

#include <QPaintEngine>
#include <QSvgRenderer>
#include <QtMath>

#include <cmath>

namespace gavestan {

QSize pixelSize(const QPainter& painter, QSizeF size) {
    const QTransform& toDevice = painter.deviceTransform();
    return (size * std::hypot(toDevice.m21(), toDevice.m22())).toSize().expandedTo({1, 1});
}

void roughenIfFine(QPainter& painter) {
    if (pixelSize(painter, {100, 100}).height() >= 200) {
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    }
}

bool isOutOfSight(const QPainter& painter, const QRectF& rect) {
    const QRegion dirty = painter.paintEngine()->systemClip();
    return !dirty.isEmpty() && !dirty.intersects(painter.deviceTransform().mapRect(rect).toAlignedRect());
}

void paintInRealPixels(QPainter& painter, const QRegion& area, const std::function<void()>& paint) {
    const PainterState state(painter);
    painter.setWorldTransform(painter.deviceTransform().inverted() * painter.worldTransform());
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing, false);
    const QRegion dirty = painter.paintEngine()->systemClip();
    if ((dirty.rectCount() <= 1 && area.rectCount() <= 1) || dirty.isEmpty() || painter.hasClipping()) {
        paint();
        return;
    }
    // Qt copies pixels quickly only through a plain rectangle.
    for (const QRect& part : dirty& area) {
        painter.setClipRect(part);
        paint();
    }
}

void drawSharp(QPainter& painter, const QRectF& target, const QPixmap& pixmap) {
    const QTransform toDevice = painter.deviceTransform();
    const QRectF onDevice = toDevice.mapRect(target);
    const QSizeF misfit = onDevice.size() - pixmap.size();
    if (toDevice.isRotating() || std::abs(misfit.width()) >= 1 || std::abs(misfit.height()) >= 1) {
        painter.drawPixmap(target, pixmap, pixmap.rect());
        return;
    }
    const QRect place(onDevice.topLeft().toPoint(), pixmap.size());
    paintInRealPixels(painter, place, [&] { painter.drawPixmap(place, pixmap); });
}

void drawKept(QPainter& painter, const QRectF& place, const QString& key,
              const std::function<void(QPainter&)>& draw) {
    if (isOutOfSight(painter, place)) {
        return;
    }
    if (painter.paintEngine()->type() != QPaintEngine::Raster) { // paper gets outlines
        draw(painter);
        return;
    }
    const auto painting = [&](QPainter& sprite, QSizeF pixels) {
        sprite.scale(pixels.width() / place.width(), pixels.height() / place.height());
        sprite.translate(-place.topLeft());
        draw(sprite);
    };
    drawSharp(painter, place, Sprites::instance().painted(key, pixelSize(painter, place.size()), painting));
}

QString artPath(const QString& name) {
    return ":/art/" + name + ".svg";
}

QPixmap artPixmap(const QString& name, QSize pixels) {
    return Sprites::instance().ofSvg(artPath(name), pixels);
}

void drawArt(QPainter& painter, const QRectF& target, const QString& name) {
    if (!isOutOfSight(painter, target)) {
        drawSharp(painter, target, artPixmap(name, pixelSize(painter, target.size())));
    }
}

void drawArtWithin(QPainter& painter, const QRectF& box, const QString& name) {
    drawArt(painter, fitted(box, name), name);
}

void drawFacing(QPainter& painter, const QRectF& target, const QString& name, Qt::LayoutDirection way) {
    const auto flipped = [&](QPainter& mirror, QSizeF pixels) {
        mirror.drawImage(0, 0, artPixmap(name, pixels.toSize()).toImage().mirrored(true, false));
    };
    const QSize pixels = pixelSize(painter, target.size());
    drawSharp(painter, target,
              way == Qt::RightToLeft ? Sprites::instance().painted("flipped " + name, pixels, flipped)
                                     : artPixmap(name, pixels));
}

void drawPaleArt(QPainter& painter, const QRectF& target, const QString& name) {
    const auto painting = [&](QPainter& pale, QSizeF pixels) {
        pale.drawPixmap(0, 0, artPixmap(name, pixels.toSize()));
        pale.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        pale.fillRect(QRectF({}, pixels), QColor(0xDC, 0xD2, 0xC2, 140));
    };
    drawSharp(painter, target,
              Sprites::instance().painted("pale " + name, pixelSize(painter, target.size()), painting));
}

QRectF fitted(const QRectF& box, const QString& name) {
    static QHash<QString, QSizeF> shapes;
    if (!shapes.contains(name)) {
        shapes.insert(name, QSvgRenderer(artPath(name)).viewBoxF().size());
    }
    return middleOf(box, shapes.value(name).scaled(box.size(), Qt::KeepAspectRatio));
}

} // namespace gavestan
