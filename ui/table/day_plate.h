#pragma once

#include "ui/present/rulebook.h"

#include <QPainter>

namespace gavestan {

// A day's rule, on sky blue.

/// Its picture, its name, a few words and the illustration, in one line.
void drawDayInBrief(QPainter& painter, const QRectF& plate, Weather weather, const DayRule& rule);
/// With the whole sentence.
void drawDayInFull(QPainter& painter, const QRectF& plate, Weather weather, const DayRule& rule);
qreal heightOfDayInFull(qreal width, const DayRule& rule);

} // namespace gavestan
