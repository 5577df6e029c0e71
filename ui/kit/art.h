#pragma once

#include "ui/kit/sprites.h"

#include <QPainter>
#include <QPixmap>
#include <QRectF>
#include <QString>

#include <functional>

namespace gavestan {

/// How many of the screen's real pixels something of this size covers.
QSize pixelSize(const QPainter& painter, QSizeF size);

/// Paints once for each key and size.
QPixmap cachedPixmap(const QString& key, QSize pixels, const Painting& painting);

/// Runs `paint`, perhaps several times, with the device's own pixels as coordinates. It must keep to `area`.
void paintInRealPixels(QPainter& painter, const QRect& area, const std::function<void()>& paint);

/// Pixel for pixel when the pixmap has the right size and is upright, which keeps it sharp at any scaling.
void drawSharp(QPainter& painter, const QRectF& target, const QPixmap& pixmap);

/// For a shape that changes only within `ends` of its edges, and reaches `overhang` past them. Smooth edges
/// cost by their length, so it draws the shape small and stretches the middle.
void drawStretched(QPainter& painter, const QRectF& rect, QSizeF ends, qreal overhang,
                   const std::function<void(QPainter&, const QRectF&)>& draw);

/// `name` is a file of `resources/art`, without its ending.
QString artPath(const QString& name);
QPixmap artPixmap(const QString& name, QSize pixels);
void drawArt(QPainter& painter, const QRectF& target, const QString& name);
/// In its own shape, as large as fits.
void drawArtWithin(QPainter& painter, const QRectF& box, const QString& name);
/// For art that is drawn facing right.
void drawFacing(QPainter& painter, const QRectF& target, const QString& name, Qt::LayoutDirection way);
/// Faded, for what is not yet reached or won.
void drawPaleArt(QPainter& painter, const QRectF& target, const QString& name);
/// The part of `box` that `drawArtWithin` fills.
QRectF fitted(const QRectF& box, const QString& name);

} // namespace gavestan
