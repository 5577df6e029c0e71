#include "ui/kit/stretched_shape.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"

#include <QCache>
#include <QPaintEngine>

namespace gavestan {
namespace {

/// `place` is in the picture's pixels. These are not sprites, since a mat that lights up would crowd the
/// cards out.
QImage smallPicture(const StretchedShape& shape, const QRectF& place, qreal scale, QSize pixels) {
    constexpr int mostKept = 100;
    static QCache<QString, QImage> known(mostKept);
    const QString key =
        shape.key + QString::asprintf(" %.3f %.2f %.2f %.2f %.2f %d %d", scale, place.x(), place.y(),
                                      place.width(), place.height(), pixels.width(), pixels.height());
    if (const QImage* kept = known[key]) {
        return *kept;
    }
    QImage small(pixels, QImage::Format_ARGB32_Premultiplied);
    small.fill(Qt::transparent);
    QPainter painter(&small);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    shape.draw(painter, {place.topLeft() / scale, place.size() / scale});
    painter.end();
    known.insert(key, new QImage(small));
    return small;
}

/// So that one picture serves for places that no eye could tell apart.
QRectF toQuarters(const QRectF& place) {
    return {QPointF((place.topLeft() * 4).toPoint()) / 4, QPointF((place.bottomRight() * 4).toPoint()) / 4};
}

struct Stripe {
    QRect place;
    QColor colour;
};

/// What lies between the corners, when the picture's middle row and column are repeated to fill `whole`.
std::vector<Stripe> stripesOf(const QImage& small, QPoint middle, const QRect& whole) {
    const QSize added = whole.size() - small.size();
    std::vector<Stripe> stripes;
    QRgb last = 0;
    const auto add = [&](QPoint from, const QRect& to, bool followsOn) {
        const QRgb pixel = small.pixel(from);
        if (std::exchange(last, pixel) == pixel && followsOn && qAlpha(pixel) > 0) {
            stripes.back().place |= to.translated(whole.topLeft());
        } else if (qAlpha(pixel) > 0) {
            stripes.push_back({to.translated(whole.topLeft()), small.pixelColor(from)});
        }
    };
    for (int y = 0; y < small.height(); ++y) {
        add({middle.x(), y},
            {middle.x(), y > middle.y() ? y + added.height() : y, added.width() + 1,
             y == middle.y() ? added.height() + 1 : 1},
            y > 0);
    }
    for (int x = 0; x < small.width(); ++x) {
        if (x != middle.x()) {
            add({x, middle.y()}, {x > middle.x() ? x + added.width() : x, middle.y(), 1, added.height() + 1},
                x > 0 && x != middle.x() + 1);
        }
    }
    return stripes;
}

void drawCorners(QPainter& painter, const QImage& small, QPoint middle, const QRect& whole) {
    const QSize added = whole.size() - small.size();
    for (const bool isRight : {false, true}) {
        for (const bool isLow : {false, true}) {
            const QRect from(QPoint(isRight ? middle.x() + 1 : 0, isLow ? middle.y() + 1 : 0),
                             QPoint(isRight ? small.width() - 1 : middle.x() - 1,
                                    isLow ? small.height() - 1 : middle.y() - 1));
            const QPoint shift(isRight ? added.width() : 0, isLow ? added.height() : 0);
            painter.drawImage(whole.topLeft() + from.topLeft() + shift, small, from);
        }
    }
}

} // namespace

void drawStretched(QPainter& painter, const QRectF& rect, const StretchedShape& shape) {
    const QTransform toDevice = painter.deviceTransform();
    const qreal scale = toDevice.m11();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || toDevice.type() > QTransform::TxScale ||
        std::min(scale, toDevice.m22()) <= 0 || !qFuzzyCompare(scale, toDevice.m22())) {
        shape.draw(painter, rect);
        return;
    }
    const QRectF onDevice = toQuarters(toDevice.mapRect(rect));
    // Whole pixels are left out, so each edge falls between pixels as it would have.
    const QSize leftOut = QSize(qFloor(onDevice.width() - 2 * shape.ends.width() * scale) - 4,
                                qFloor(onDevice.height() - 2 * shape.ends.height() * scale) - 4)
                              .expandedTo({0, 0});
    constexpr int worthTheTrouble = 120;
    if (leftOut.width() + leftOut.height() < worthTheTrouble) {
        shape.draw(painter, toDevice.inverted().mapRect(onDevice)); // so that no edge shifts as a shape grows
        return;
    }
    const QRect whole = grown(onDevice, shape.overhang * scale + 1).toAlignedRect();
    const QImage small =
        smallPicture(shape, {onDevice.topLeft() - whole.topLeft(), onDevice.size() - leftOut}, scale,
                     whole.size() - leftOut);
    const QPoint middle(small.width() / 2, small.height() / 2);
    const std::vector<Stripe> stripes = stripesOf(small, middle, whole);
    paintInRealPixels(painter, whole, [&] {
        drawCorners(painter, small, middle, whole);
        for (const Stripe& stripe : stripes) {
            painter.fillRect(stripe.place, stripe.colour);
        }
    });
}

} // namespace gavestan
