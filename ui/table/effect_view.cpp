#include "ui/table/effect_view.h"

#include "core/game/random.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"

#include <QEasingCurve>
#include <QPainterPath>

#include <array>
#include <cmath>

namespace gavestan {

using Kind = Effect::Kind;

EffectView::EffectView(Canvas* canvas) : QWidget(canvas) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void EffectView::showEffect(Kind kind, QPointF hand, const QRectF& card, qreal share) {
    m_kind = kind;
    m_hand = hand;
    m_card = card;
    m_share = share;
    // No larger than it needs, since all that lies under it is painted again each frame.
    const QRectF reach = kind == Kind::Sparks ? card : card | squareAround(hand, 2);
    Canvas::of(*this).place(this, kind == Kind::Confetti ? belowTheBar : grown(reach, 70));
    raise();
    show();
    update();
}

void EffectView::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    switch (m_kind) {
    case Kind::None: break;
    case Kind::ThrowRope:
    case Kind::PullRope: drawRope(painter); break;
    case Kind::Sparks: drawSparks(painter); break;
    case Kind::Confetti: drawConfetti(painter); break;
    }
}

void EffectView::drawRope(QPainter& painter) const {
    const qreal reach =
        m_kind == Kind::ThrowRope ? QEasingCurve(QEasingCurve::OutQuad).valueForProgress(m_share) : 1;
    const QPointF centre = m_hand + (m_card.center() - m_hand) * reach;
    const qreal radius = std::lerp(20.0, m_card.width() * 0.56, reach);
    const QPointF knot = centre + QPointF(m_hand.x() < centre.x() ? -radius : radius, 0);
    const qreal slack = m_kind == Kind::ThrowRope ? -90 * (1 - m_share) : 0;

    QPainterPath rope(m_hand);
    rope.quadTo((m_hand + knot) / 2 + QPointF(0, slack), knot);
    rope.addEllipse(centre, radius, radius * 0.36);
    painter.strokePath(rope, QPen(colour::ink, 10, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(rope, QPen(colour::rope, 5.5, Qt::SolidLine, Qt::RoundCap));
    fillRounded(painter, squareAround(knot, 15), 5, colour::rope, QPen(colour::ink, 2.5));
}

void EffectView::drawSparks(QPainter& painter) const {
    const QPointF wick = m_card.topLeft() + QPointF(m_card.width() * 0.8, m_card.height() * 0.14);
    constexpr int sparks = 12;
    for (int spark = 0; spark < sparks; ++spark) {
        const qreal age = std::fmod(m_share * 2 + spark * 0.37, 1.0);
        const QPointF place = wick + QLineF::fromPolar(8 + age * 48, spark * 360.0 / sparks).p2();
        fillPolygon(painter, star(place, 3 + 9 * (1 - age), 4, 0.4),
                    spark % 2 == 0 ? colour::saffron : colour::ivory, 1);
    }
}

void EffectView::drawConfetti(QPainter& painter) const {
    constexpr std::array colours{colour::saffron, colour::turquoise, colour::ivory, colour::grass,
                                 QColor(0xF7, 0xA8, 0xA8)};
    Random random{0}; // the same flakes in every frame
    for (int flake = 0; flake < 140; ++flake) {
        const qreal fall = m_share * (1250 + random.below(400)) - random.below(520);
        const qreal sway = std::sin(m_share * 9 + flake) * 26;
        const PainterState state(painter);
        painter.translate(random.below(1280) + sway, fall);
        painter.rotate(flake * 47 + m_share * 520);
        painter.fillRect(QRectF(-7, -4, 14, 8), random.pick(colours));
    }
}

} // namespace gavestan
