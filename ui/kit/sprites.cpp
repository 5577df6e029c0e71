#include "ui/kit/sprites.h"

#include <QCoreApplication>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSvgRenderer>

namespace gavestan {
namespace {

constexpr qsizetype leastRoomInPixels = 3'000'000;

QString sizedKey(const QString& key, QSize pixels) {
    return key + u'@' + QString::number(pixels.width()) + u'x' + QString::number(pixels.height());
}

QImage imageOf(QSize pixels, const Painting& painting) {
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painting(painter, pixels);
    painter.end();
    return image;
}

QImage rasterised(const QString& path, QSize pixels) {
    return imageOf(pixels, [&](QPainter& painter, QSizeF size) {
        QSvgRenderer(path).render(&painter, QRectF({}, size)); // it warns of a missing file
    });
}

} // namespace

Sprites::Sprites() : m_pixmaps(leastRoomInPixels) {
    m_workshop.setMaxThreadCount(1); // which leaves the window a core
}

Sprites::~Sprites() {
    m_workshop.clear();
    m_workshop.waitForDone();
}

Sprites& Sprites::instance() {
    static auto* const sprites = [] {
        // The workshop paints, so it has to stop before the application takes its fonts and screens apart.
        qAddPostRoutine([] { delete &instance(); });
        return new Sprites;
    }();
    return *sprites;
}

QPixmap Sprites::painted(const QString& key, QSize pixels, const Painting& painting) {
    if (const QPixmap* known = m_pixmaps[sizedKey(key, pixels)]) {
        return *known;
    }
    if (m_isRehearsing) {
        rehearse({}, [&](QPainter& painter) { painting(painter, pixels); });
        return {};
    }
    const QPixmap pixmap = QPixmap::fromImage(imageOf(pixels, painting));
    keep(sizedKey(key, pixels), pixmap);
    return pixmap;
}

QPixmap Sprites::ofSvg(const QString& path, QSize pixels) {
    const QString key = sizedKey(path, pixels);
    if (const QPixmap* known = m_pixmaps[key]) {
        return *known;
    }
    if (!m_isRehearsing) {
        ++m_waitedFor;
        const QPixmap pixmap = QPixmap::fromImage(rasterised(path, pixels));
        keep(key, pixmap);
        return pixmap;
    }
    if (!m_onTheirWay.contains(key)) {
        m_onTheirWay.insert(key);
        m_workshop.start([this, key, path, pixels] {
            QMetaObject::invokeMethod(this, [this, key, image = rasterised(path, pixels)] {
                if (m_onTheirWay.remove(key)) {
                    keep(key, QPixmap::fromImage(image));
                }
            });
        });
    }
    return {};
}

void Sprites::rehearse(const QTransform& toPixels, const std::function<void(QPainter&)>& paint) {
    const QScopedValueRollback rehearsing(m_isRehearsing, true);
    QImage nowhere(1, 1, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&nowhere);
    painter.setTransform(toPixels);
    paint(painter);
}

void Sprites::fitTo(QSize windowPixels) {
    if (std::exchange(m_windowPixels, windowPixels) != windowPixels) {
        m_pixmaps.clear();
        m_onTheirWay.clear();
        m_pixmaps.setMaxCost(leastRoomInPixels +
                             qsizetype{windowPixels.width()} * windowPixels.height() * 5 / 8);
    }
}

void Sprites::keep(const QString& key, const QPixmap& pixmap) {
    m_pixmaps.insert(key, new QPixmap(pixmap), qsizetype{pixmap.width()} * pixmap.height());
}

} // namespace gavestan
