#include "ui/table/effect_view.h"

#include "core/game/random.h"

#include <array>
#include <cmath>

namespace gavestan {
namespace {

void drawConfetti(QPainter& painter, QSizeF area, qreal share) {
    constexpr std::array colours{colour::saffron, colour::turquoise, colour::ivory, colour::grass,
                                 QColor(0xF7, 0xA8, 0xA8)};
    Random random{0}; // the same flakes in every frame
    for (int flake = 0; flake < 140; ++flake) {
        const qreal fall = share * (1250 + random.below(400)) - random.below(520);
        const qreal sway = std::sin(share * 9 + flake) * 26;
        const PainterState state(painter);
        painter.translate(random.below(qRound(area.width())) + sway,
                          fall * area.height() / belowTheBar.height());
        painter.rotate(flake * 47 + share * 520);
        painter.fillRect(QRectF(-7, -4, 14, 8), random.pick(colours));
    }
}

} // namespace

void EffectView::showEffect(const Skin& skin, const EffectFrame& frame) {
    showDrawing(skin.reachOf(frame), [&skin, frame](QPainter& painter) { skin.drawEffect(painter, frame); });
}

void EffectView::showConfetti(qreal share) {
    const QRectF table = Canvas::of(*this).frame();
    showDrawing(table, [table, share](QPainter& painter) { drawConfetti(painter, table.size(), share); });
}

void EffectView::showDrawing(const QRectF& reach, Drawing drawing) {
    setDrawing(std::move(drawing));
    Canvas::of(*this).place(this, reach);
    raise();
    show();
}

} // namespace gavestan
