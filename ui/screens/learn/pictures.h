#pragma once

#include "core/coach/advice.h"
#include "ui/presenter/card_look.h"

#include <QPainter>

// The drawings that lessons, rules, hints and the review share.
namespace gavestan {

/// Side by side in the order of reading, as large as fits, and centred.
void drawPictures(QPainter& painter, const QRectF& place, const std::vector<CardLook>& pictures);

/// Both parts can be told without reading: a cup for winning the challenge, and a Bomb for blowing up.
void drawPileOdds(QPainter& painter, const QRectF& place, const PileOdds& odds, const QColor& words);
inline constexpr qreal pileOddsWidth = 260;
/// Empty for a candidate without a pile.
QString pileOddsInWords(const Candidate& candidate);

} // namespace gavestan
