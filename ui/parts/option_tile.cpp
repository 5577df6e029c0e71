#include "ui/parts/option_tile.h"

#include "ui/kit/shapes.h"

namespace gavestan {

void drawLevelPips(QPainter& painter, const QRectF& row, Level level, const QColor& outline) {
    const MatLayout at{row, readingDirection()};
    const qreal step = row.width() / allLevels.size();
    for (const Level pip : allLevels) {
        const QPointF centre = at(step * static_cast<int>(pip), 0, step, row.height()).center();
        fillRounded(painter, squareAround(centre, row.height() - 2), row.height() / 2 - 1,
                    pip <= level ? colour::saffron : Qt::transparent, QPen(outline, 2));
    }
}

OptionTile::OptionTile(const QString& name, const Phrase& label, Contents contents, Canvas* canvas)
    : Pressable(canvas), m_contents(std::move(contents)) {
    setObjectName(name);
    setLabel(label);
    setCheckable(true);
}

void OptionTile::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatLayout at{grown(painter.bounds(), -6), layoutDirection()};
    const QColor fill = isChecked() ? colour::litMat : colour::tile;
    if (isChecked()) {
        fillRounded(painter, grown(at.mat, 3), 17, colour::saffron, QPen(colour::ink, 2.5));
    }
    fillRounded(painter, grown(at.mat, isChecked() ? -2 : 0), 14,
                underMouse() ? colour::mix(fill, Qt::white, 0.12) : fill);
    m_contents(painter, at, isChecked() ? colour::ink : colour::ivory);
    if (showsFocus()) {
        drawFocusRing(painter, at.mat, 14);
    }
    if (isChecked()) {
        drawTick(painter, at(-6, -6, 32, 32));
    }
}

} // namespace gavestan
