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

/// For what moves. Smoothing is slow, and on a fine screen nobody misses it.
void roughenIfFine(QPainter& painter);

/// Whether `rect` lies outside all that is being repainted, so that drawing it would be wasted.
bool isOutOfSight(const QPainter& painter, const QRectF& rect);

/// Runs `paint`, perhaps several times, with the device's own pixels as coordinates. Only `area` is needed.
void paintInRealPixels(QPainter& painter, const QRegion& area, const std::function<void()>& paint);

/// Pixel for pixel when the pixmap has the right size and is upright, which keeps it sharp at any scaling.
void drawSharp(QPainter& painter, const QRectF& target, const QPixmap& pixmap);

/// Draws in `place` what `draw` draws there, from a sprite. It must look the same for each key and size.
void drawKept(QPainter& painter, const QRectF& place, const QString& key,
              const std::function<void(QPainter&)>& draw);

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
