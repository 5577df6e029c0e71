#include "ui/kit/art.h"

#include "ui/kit/canvas.h"

#include <QPaintEngine>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cmath>

namespace gavestan {

QSize pixelSize(const QPainter& painter, QSizeF size) {
    const QTransform& toDevice = painter.deviceTransform();
    return (size * std::hypot(toDevice.m21(), toDevice.m22())).toSize().expandedTo({1, 1});
}

QPixmap cachedPixmap(const QString& key, QSize pixels, const Painting& painting) {
    const QString sizedKey =
        key + u'@' + QString::number(pixels.width()) + u'x' + QString::number(pixels.height());
    QPixmap pixmap;
    if (!QPixmapCache::find(sizedKey, &pixmap)) {
        pixmap = QPixmap(pixels);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painting(painter, pixels);
        painter.end();
        QPixmapCache::insert(sizedKey, pixmap);
    }
    return pixmap;
}

void paintInRealPixels(QPainter& painter, const QRect& area, const std::function<void()>& paint) {
    const PainterState state(painter);
    painter.setWorldTransform(painter.deviceTransform().inverted() * painter.worldTransform());
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing, false);
    const QRegion dirty = painter.paintEngine()->systemClip();
    if (dirty.rectCount() <= 1 || painter.hasClipping()) {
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

QString artPath(const QString& name) {
    return ":/art/" + name + ".svg";
}

QPixmap artPixmap(const QString& name, QSize pixels) {
    return cachedPixmap(name, pixels, [&](QPainter& painter, QSizeF size) {
        QSvgRenderer(artPath(name)).render(&painter, QRectF({}, size)); // it warns of a missing file
    });
}

void drawArt(QPainter& painter, const QRectF& target, const QString& name) {
    drawSharp(painter, target, artPixmap(name, pixelSize(painter, target.size())));
}

void drawArtWithin(QPainter& painter, const QRectF& box, const QString& name) {
    drawArt(painter, fitted(box, name), name);
}

void drawFacing(QPainter& painter, const QRectF& target, const QString& name, Qt::LayoutDirection way) {
    const QPixmap pixmap = artPixmap(name, pixelSize(painter, target.size()));
    drawSharp(painter, target,
              way == Qt::RightToLeft ? pixmap.transformed(QTransform::fromScale(-1, 1)) : pixmap);
}

void drawPaleArt(QPainter& painter, const QRectF& target, const QString& name) {
    const auto painting = [&](QPainter& pale, QSizeF pixels) {
        pale.drawPixmap(0, 0, artPixmap(name, pixels.toSize()));
        pale.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        pale.fillRect(QRectF({}, pixels), QColor(0xDC, 0xD2, 0xC2, 140));
    };
    drawSharp(painter, target, cachedPixmap("pale " + name, pixelSize(painter, target.size()), painting));
}

QRectF fitted(const QRectF& box, const QString& name) {
    static QHash<QString, QSizeF> shapes;
    if (!shapes.contains(name)) {
        shapes.insert(name, QSvgRenderer(artPath(name)).viewBoxF().size());
    }
    return middleOf(box, shapes.value(name).scaled(box.size(), Qt::KeepAspectRatio));
}

} // namespace gavestan
