#pragma once

#include "core/store/settings.h"
#include "ui/progress/story.h"

#include <QPainter>

namespace gavestan {

/// A piece of the carpet, or the card.
void drawReward(QPainter& painter, const QRectF& box, const Reward& reward);
void useReward(Settings& settings, const Reward& reward);

} // namespace gavestan
