#include "ui/bandida/skin/skin.h"

#include "ui/bandida/pieces.h"
#include "ui/kit/meadow.h"
#include "ui/kit/shapes.h"

#include <QEasingCurve>
#include <QPainterPath>

#include <cmath>

namespace gavestan::bandida {
namespace {

class BandidaSkin final : public Skin {
public:
    void drawGround(QPainter& painter, const ZoneLayout& ranch) const override {
        drawMeadow(painter, ranch.area, Fence::Timber);
    }

    QRectF reachOf(const EffectFrame& frame) const override {
        return grown(frame.card | squareAround(frame.hand, 2), 70);
    }

    void drawEffect(QPainter& painter, const EffectFrame& frame) const override {
        const bool isThrown = frame.code.as<RopeEffect>() == RopeEffect::Throw;
        const qreal reach = isThrown ? QEasingCurve(QEasingCurve::OutQuad).valueForProgress(frame.share) : 1;
        const QPointF centre = frame.hand + (frame.card.center() - frame.hand) * reach;
        const qreal radius = std::lerp(20.0, frame.card.width() * 0.56, reach);
        const QPointF knot = centre + QPointF(frame.hand.x() < centre.x() ? -radius : radius, 0);
        const qreal slack = isThrown ? -90 * (1 - frame.share) : 0;

        QPainterPath rope(frame.hand);
        rope.quadTo((frame.hand + knot) / 2 + QPointF(0, slack), knot);
        rope.addEllipse(centre, radius, radius * 0.36);
        painter.strokePath(rope, QPen(colour::ink, 10, Qt::SolidLine, Qt::RoundCap));
        painter.strokePath(rope, QPen(colour::rope, 5.5, Qt::SolidLine, Qt::RoundCap));
        fillRounded(painter, squareAround(knot, 15), 5, colour::rope, QPen(colour::ink, 2.5));
    }
};

} // namespace

const Skin& skin() {
    static const BandidaSkin instance;
    return instance;
}

} // namespace gavestan::bandida
