#pragma once

#include "core/game/head_start.h"
#include "ui/kit/palette.h"

#include <QColor>
#include <QPainter>
#include <QPolygonF>
#include <QRectF>

#include <span>

// The small drawings that the screens share.
namespace gavestan {

QRectF squareAround(QPointF centre, qreal side);
QRectF grown(const QRectF& rect, qreal margin);

/// `depth` is the inner radius as a share of the outer.
QPolygonF star(QPointF centre, qreal radius, int points, qreal depth);

void fillPolygon(QPainter& painter, const QPolygonF& shape, const QColor& fill, qreal outline = 0);
void fillRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill,
                 const QPen& pen = Qt::NoPen);

/// What is empty or unavailable is dashed.
/// Rounded rectangles that overlap, with one outline round them all.
void fillJoined(QPainter& painter, std::span<const QRectF> rects, qreal radius, const QColor& fill,
                const QPen& pen);
QPen dashedPen(const QColor& colour);

/// `light` runs from 0, dark, to 1, lit. Its edge reaches `matEdge` beyond `rect`.
void drawMat(QPainter& painter, const QRectF& rect, const QColor& dark, qreal light);
inline constexpr qreal matEdge = 4;
/// An ivory plate with pointed ends.
void drawRibbon(QPainter& painter, const QRectF& place);
void drawRosette(QPainter& painter, QPointF centre);
void drawScoreStar(QPainter& painter, const QRectF& rect, int score);
/// Its tail ends at `speaker`.
void drawBubble(QPainter& painter, const QRectF& body, QPointF speaker, const QString& words);
/// A number on a disc.
void drawBadge(QPainter& painter, const QRectF& rect, int number, const QColor& fill = colour::ivory);

/// Side by side, each as big as `height`. With none, nothing is drawn.
void drawClovers(QPainter& painter, QPointF centre, qreal height, Clovers clovers);
/// On a plate, for a portrait, where they would otherwise look like clothes.
void drawCloverPlate(QPainter& painter, QPointF centre, qreal height, Clovers clovers);

/// Marks what is chosen.
void drawTick(QPainter& painter, const QRectF& rect);

/// Marks what is spent.
void drawStrike(QPainter& painter, const QRectF& rect);

/// The bar fills from the side where reading starts.
void drawShareBar(QPainter& painter, const QRectF& rect, double share);

void drawFocusRing(QPainter& painter, const QRectF& rect, qreal radius);

} // namespace gavestan
