#pragma once

#include "ui/progress/progress_keeper.h"

#include <QPainter>

namespace gavestan {

/// The rosette and its picture, as large as fits. One that is not won is pale.
void drawBadgeRosette(QPainter& painter, const QRectF& box, const BadgeStanding& standing);

/// How near it is, as a bar and in numbers.
void drawBadgeProgress(QPainter& painter, const QRectF& row, const BadgeStanding& standing,
                       const QColor& words);

/// Announces badges that are new, or shows one that is near, on a dark ground of any shape.
void drawBadgeNews(QPainter& painter, QRectF room, const QList<BadgeStanding>& badges);

QString badgeInWords(const BadgeStanding& standing);
QString badgeNewsInWords(const QList<BadgeStanding>& badges);

} // namespace gavestan
