#include "ui/screens/play/pointing_hand.h"

#include "ui/kit/art.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"
#include "ui/present/timings.h"

namespace gavestan {
namespace {

constexpr qreal handSide = 76;
constexpr qreal tapReach = 16;

} // namespace

PointingHand::PointingHand(Canvas* canvas) : QWidget(canvas) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_tapping.setKeyValues({{0, 0.0}, {0.5, tapReach}, {1, 0.0}});
    m_tapping.setDuration(timing::pointingTap);
    m_tapping.setEasingCurve(QEasingCurve::InOutSine);
    m_tapping.setLoopCount(timing::pointingTaps);
    connect(&m_tapping, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void PointingHand::pointAt(const QList<QWidget*>& targets) {
    Canvas& canvas = Canvas::of(*this);
    QRectF all;
    for (const QWidget* target : targets) {
        all |= canvas.toPixels().inverted().mapRect(QRectF(target->mapTo(&canvas, QPoint()), target->size()));
    }
    if (std::exchange(m_target, all) != all) {
        m_tapping.stop();
        setStill(m_isStill);
    }
    canvas.place(this, grown(m_target, 8) | handPlace().adjusted(0, 0, 0, tapReach));
    raise();
    show();
    update();
}

void PointingHand::setStill(bool isStill) {
    m_isStill = isStill;
    if (isStill) {
        m_tapping.stop();
    } else if (isVisible()) {
        m_tapping.start();
    }
}

void PointingHand::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    fillRounded(painter, m_target, 16, Qt::transparent, QPen(colour::ink, 9));
    fillRounded(painter, m_target, 16, Qt::transparent, QPen(colour::turquoise, 5));
    const QRectF hand = handPlace().translated(0, m_isStill ? 0 : m_tapping.currentValue().toReal());
    if (isRightToLeft()) {
        painter.setTransform(QTransform(-1, 0, 0, 1, 2 * hand.center().x(), 0), true);
    }
    drawArt(painter, hand, "pointing-hand");
}

void PointingHand::showEvent(QShowEvent* /*event*/) {
    setStill(m_isStill);
}

void PointingHand::hideEvent(QHideEvent* /*event*/) {
    m_tapping.stop();
}

/// At the very end where no picture is, so that it hides no words, and low, clear of a card's number.
QRectF PointingHand::handPlace() const {
    const bool isCard = m_target.height() > m_target.width();
    const qreal overlap = handSide * 0.4 + (isCard ? m_target.width() * 0.3 : 16);
    const qreal left = isRightToLeft() ? m_target.left() + overlap - handSide : m_target.right() - overlap;
    const QRectF room = Canvas::of(*this).frame();
    return {std::clamp(left, room.left(), room.right() - handSide),
            std::min(m_target.top() + m_target.height() * (isCard ? 0.6 : 0.4),
                     room.bottom() - handSide - tapReach),
            handSide, handSide};
}

} // namespace gavestan
