#include "ui/table/effect_view.h"

#include "core/game/random.h"
#include "ui/kit/art.h"

#include <array>
#include <cmath>

namespace gavestan {
namespace {

void drawConfetti(QPainter& painter, const QRectF& curtain, qreal share) {
    constexpr std::array colours{colour::saffron, colour::turquoise, colour::ivory, colour::grass,
                                 QColor(0xF7, 0xA8, 0xA8)};
    Random random{0}; // the same flakes in every frame
    for (int flake = 0; flake < 120; ++flake) {
        // Two draws thin the flakes out toward the edges, and each drifts from one depth to another.
        const auto depth = [&] { return (random.fraction() + random.fraction()) / 2; };
        const qreal first = depth();
        const qreal down = std::lerp(first, depth(), share) * (curtain.height() - 20) + 10;
        const qreal sway = std::sin(share * 9 + flake) * 26;
        const PainterState state(painter);
        painter.translate(curtain.topLeft() + QPointF(random.fraction() * curtain.width() + sway, down));
        painter.rotate(flake * 47 + share * 520);
        painter.fillRect(QRectF(-7, -4, 14, 8), random.pick(colours));
    }
}

} // namespace

EffectView::EffectView(Canvas* canvas)
    : PlainDrawing(
          [this](QPainter& painter, const QRectF&) {
              roughenIfFine(painter);
              m_frame(painter);
          },
          canvas) {
    hide();
}

void EffectView::showEffect(const Skin& skin, const EffectFrame& frame) {
    showDrawing(skin.reachOf(frame), [&skin, frame](QPainter& painter) { skin.drawEffect(painter, frame); });
}

/// It falls as a curtain, so that each frame repaints one band of the table. A region of flakes is slower
/// than all of it.
void EffectView::showConfetti(qreal share) {
    const QRectF table = Canvas::of(*this).frame();
    const qreal height = table.height() / 3;
    const QRectF curtain(table.left(), std::lerp(table.top() - height, table.bottom(), share), table.width(),
                         height);
    showDrawing(curtain, [curtain, share](QPainter& painter) { drawConfetti(painter, curtain, share); });
}

void EffectView::showDrawing(const QRectF& reach, std::function<void(QPainter&)> drawing) {
    m_frame = std::move(drawing);
    update();
    Canvas::of(*this).place(this, reach);
    raise();
    show();
}

} // namespace gavestan
