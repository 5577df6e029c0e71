#pragma once

#include "core/bots/level.h"
#include "ui/kit/pressable.h"

namespace gavestan {

/// A pip for each level up to this one, and a ring for each above it, from the side where reading starts.
void drawLevelPips(QPainter& painter, const QRectF& row, Level level, const QColor& colour);

/// Offers a bot of one level. The higher the level, the bigger the bot.
class LevelButton : public Pressable {
    Q_OBJECT

public:
    LevelButton(Level level, Canvas* canvas);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Level m_level;
};

} // namespace gavestan
