#pragma once

#include "ui/present/card_look.h"
#include "ui/present/coaching.h"

#include <QPainter>

// The drawings that the week, lessons, rules, hints and the review share.
namespace gavestan {

/// Side by side in the order of reading, as large as fits, and centred.
std::vector<QRectF> illustrationPlaces(const QRectF& place, const std::vector<CardLook>& illustration);
void drawIllustration(QPainter& painter, const QRectF& place, const std::vector<CardLook>& illustration);

/// Three cards, with the middle one in front, as large as fits.
void drawFan(QPainter& painter, const QRectF& place, const std::vector<CardLook>& cards);
/// The same fan for another way of drawing a card, which is called with the painter turned.
void forEachInFan(QPainter& painter, const QRectF& place, const std::vector<CardLook>& cards,
                  const std::function<void(const QRectF&, const CardLook&)>& draw);
/// Each has a picture, so that it can be told without reading.
void drawSideChances(QPainter& painter, const QRectF& place, const SideChancesLook& chances,
                     const QColor& words);
inline constexpr qreal sideChancesWidth = 260;

} // namespace gavestan
