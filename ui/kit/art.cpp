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

QPixmap cachedPixmap(const QString& key, QSize pixels, const Painting& painting) {
    return Sprites::instance().painted(key, pixels, painting);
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

void drawStretched(QPainter& painter, const QRectF& rect, QSizeF ends, qreal overhang,
                   const std::function<void(QPainter&, const QRectF&)>& draw) {
    const QTransform toDevice = painter.deviceTransform();
    const qreal scale = toDevice.m11();
    const QRectF onDevice = toDevice.mapRect(rect);
    // Whole pixels are left out, so each edge falls between pixels as it would have.
    const QSize leftOut = QSize(qFloor(onDevice.width() - 2 * ends.width() * scale) - 4,
                                qFloor(onDevice.height() - 2 * ends.height() * scale) - 4)
                              .expandedTo({0, 0});
    constexpr int worthTheTrouble = 120;
    if (painter.paintEngine()->type() != QPaintEngine::Raster || toDevice.type() > QTransform::TxScale ||
        std::min(scale, toDevice.m22()) <= 0 || !qFuzzyCompare(scale, toDevice.m22()) ||
        leftOut.width() + leftOut.height() < worthTheTrouble) {
        draw(painter, rect);
        return;
    }
    const QRect whole = grown(onDevice, overhang * scale + 1).toAlignedRect();
    QImage small(whole.size() - leftOut, QImage::Format_ARGB32_Premultiplied);
    small.fill(Qt::transparent);
    QPainter onSmall(&small);
    onSmall.setRenderHints(painter.renderHints());
    onSmall.setTransform(toDevice * QTransform::fromTranslate(-whole.x(), -whole.y()));
    draw(onSmall, {rect.topLeft(), rect.size() - QSizeF(leftOut) / scale});
    onSmall.end();

    const QPoint middle(small.width() / 2, small.height() / 2);
    const std::array fromX{0, middle.x(), middle.x() + 1, small.width()};
    const std::array fromY{0, middle.y(), middle.y() + 1, small.height()};
    const std::array toX{0, middle.x(), middle.x() + 1 + leftOut.width(), whole.width()};
    const std::array toY{0, middle.y(), middle.y() + 1 + leftOut.height(), whole.height()};
    paintInRealPixels(painter, whole, [&] {
        for (std::size_t part = 0; part < 9; ++part) {
            const auto partOf = [x = part % 3, y = part / 3](const auto& xs, const auto& ys) {
                return QRect(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]);
            };
            const QRect from = partOf(fromX, fromY);
            const QRect to = partOf(toX, toY).translated(whole.topLeft());
            if (from.size() != QSize(1, 1)) {
                painter.drawImage(to, small, from);
            } else if (const QColor colour = small.pixelColor(middle); colour.alpha() > 0) {
                painter.fillRect(to, colour);
            }
        }
    });
}

QString artPath(const QString& name) {
    return ":/art/" + name + ".svg";
}

QPixmap artPixmap(const QString& name, QSize pixels) {
    return Sprites::instance().ofSvg(artPath(name), pixels);
}

void drawArt(QPainter& painter, const QRectF& target, const QString& name) {
    drawSharp(painter, target, artPixmap(name, pixelSize(painter, target.size())));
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
              way == Qt::RightToLeft ? cachedPixmap("flipped " + name, pixels, flipped)
                                     : artPixmap(name, pixels));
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
