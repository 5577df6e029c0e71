#pragma once

#include <QCache>
#include <QObject>
#include <QPixmap>
#include <QSet>
#include <QThreadPool>

#include <functional>

namespace gavestan {

/// Paints a picture to fill a pixmap of the given size.
using Painting = std::function<void(QPainter& painter, QSizeF pixels)>;

/// The pictures that the window needs at its present size, in real pixels.
class Sprites : public QObject {
    Q_OBJECT

public:
    Sprites();
    ~Sprites() override;
    Q_DISABLE_COPY_MOVE(Sprites)

    static Sprites& instance();

    /// Paints once for each key and size.
    QPixmap painted(const QString& key, QSize pixels, const Painting& painting);
    QPixmap ofSvg(const QString& path, QSize pixels);

    /// Runs `paint` with a painter that shows nothing. The SVG files that it asks for are rasterised in the
    /// background, so that they are ready when it is run in earnest.
    void rehearse(const QTransform& toPixels, const std::function<void(QPainter&)>& paint);

    /// For a new size, it drops all that it has, and makes room in proportion.
    void fitTo(QSize windowPixels);
    void clear() { m_pixmaps.clear(); }

    /// How many SVG files the window has had to wait for.
    int waitedFor() const { return m_waitedFor; }
    bool hasAnyOnTheirWay() const { return !m_onTheirWay.isEmpty(); }

private:
    void keep(const QString& key, const QPixmap& pixmap);

    QThreadPool m_workshop;
    QCache<QString, QPixmap> m_pixmaps;
    QSet<QString> m_onTheirWay;
    QSize m_windowPixels;
    int m_waitedFor = 0;
    bool m_isRehearsing = false;
};

} // namespace gavestan
