#include "ui/setup/level_button.h"

#include "core/game/names.h"
#include "core/store/qt_text.h"
#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/player_wording.h"
#include "ui/present/table_layout.h"

namespace gavestan {

void drawLevelPips(QPainter& painter, const QRectF& row, Level level, const QColor& colour) {
    const MatFrame at{row, readingDirection()};
    const qreal step = row.width() / allLevels.size();
    for (const Level pip : allLevels) {
        const QPointF centre = at(step * static_cast<int>(pip), 0, step, row.height()).center();
        fillRounded(painter, squareAround(centre, row.height() - 2), row.height() / 2 - 1,
                    pip <= level ? colour : Qt::transparent, QPen(colour, 2));
    }
}

LevelButton::LevelButton(Level level, Canvas* canvas) : Pressable(canvas), m_level(level) {
    setObjectName("bot-" + toQString(nameOf(levelNames, level)));
    setLabel([level] { return levelTitle(level); });
    setCheckable(true);
}

void LevelButton::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const QRectF face = grown(painter.bounds(), -5);
    const MatFrame at{face, layoutDirection()};
    const QColor fill = isChecked() ? colour::litMat : colour::tile;
    fillRounded(painter, face, 14, underMouse() ? colour::mix(fill, Qt::white, 0.12) : fill,
                isChecked() ? QPen(colour::saffron, 4) : QPen(Qt::NoPen));

    const qreal middle = face.width() / 2;
    drawArt(painter, squareAround(at(middle - 82, 6, 68, 68).center(), 44 + 8 * static_cast<int>(m_level)),
            "choice-bot");
    drawLevelPips(painter, at(middle - 10, 31, 84, 18), m_level, isChecked() ? colour::ink : colour::saffron);
    drawText(painter, at(8, 72, face.width() - 16, 36), label(),
             {22, isChecked() ? colour::ink : colour::ivory});
    if (showsFocus()) {
        drawFocusRing(painter, face, 14);
    }
    if (isChecked()) {
        drawTick(painter, at(-4, -4, 26, 26));
    }
}

} // namespace gavestan
