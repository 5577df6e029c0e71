#include "ui/unexploded_cow/skin/skin.h"

#include "ui/kit/art.h"
#include "ui/kit/meadow.h"
#include "ui/kit/shapes.h"
#include "ui/unexploded_cow/pieces.h"
#include "ui/unexploded_cow/skin/gauge.h"
#include "ui/unexploded_cow/skin/race.h"

#include <cmath>

namespace gavestan::unexploded_cow {
namespace {

/// The rain falls on a Bomb, and a little smoke is all that comes of it.
void drawFizzle(QPainter& painter, const EffectFrame& frame) {
    const QPointF top(frame.card.center().x(), frame.card.top());
    painter.setOpacity(std::min(1.0, 3 * (1 - frame.share)));
    drawArt(painter, squareAround(top + QPointF(0, 14 * frame.share - 20), 84), artOf(Weather::Rain));
    for (const int side : {-1, 1}) {
        const QPointF puff = frame.card.center() +
                             QPointF(side * (frame.card.width() / 2 + 20 * frame.share), -30 * frame.share);
        fillRounded(painter, squareAround(puff, 10 + 20 * frame.share), 15, colour::unavailable,
                    QPen(colour::ink, 2));
    }
}

class UnexplodedCowSkin final : public Skin {
public:
    void drawGround(QPainter& painter, const ZoneLayout& zone) const override {
        drawMeadow(painter, zone.area, Fence::None);
    }

    QRectF reachOf(const EffectFrame& frame) const override { return grown(frame.card, 70); }

    void drawEffect(QPainter& painter, const EffectFrame& frame) const override {
        if (frame.code.as<CowEffect>() == CowEffect::Bag) {
            drawArt(painter, frame.card, "bag");
            return;
        }
        if (frame.code.as<CowEffect>() == CowEffect::Rainbow) {
            painter.setOpacity(std::min(1.0, 4 * std::min(frame.share, 1 - frame.share)));
            drawArt(painter, squareAround(frame.card.center() - QPointF(0, 18), 130),
                    artOf(Weather::Rainbow));
            return;
        }
        if (frame.code.as<CowEffect>() == CowEffect::Fizzle) {
            drawFizzle(painter, frame);
            return;
        }
        const QPointF wick =
            frame.card.topLeft() + QPointF(frame.card.width() * 0.8, frame.card.height() * 0.14);
        constexpr int sparks = 12;
        for (int spark = 0; spark < sparks; ++spark) {
            const qreal age = std::fmod(frame.share * 2 + spark * 0.37, 1.0);
            const QPointF place = wick + QLineF::fromPolar(8 + age * 48, spark * 360.0 / sparks).p2();
            fillPolygon(painter, star(place, 3 + 9 * (1 - age), 4, 0.4),
                        spark % 2 == 0 ? colour::saffron : colour::ivory, 1);
        }
    }

    void drawSpoilage(QPainter& painter) const override {
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(QRectF(0, 0, 200, 280), QColor(60, 52, 64, 95));
        for (const QRectF& smudge : {QRectF(142, 14, 40, 34), QRectF(160, 38, 28, 26),
                                     QRectF(14, 226, 44, 36), QRectF(44, 244, 30, 24)}) {
            fillRounded(painter, smudge, 16, QColor(74, 66, 79));
        }
    }

    QString leaderArt() const override { return "token-leader"; }

    void drawMeter(QPainter& painter, const TableLayout& layout, const Meter& meter) const override {
        const auto& [own, partners] = std::any_cast<const OpenPiles&>(meter.detail);
        drawSum(painter, layout, own);
        (layout.sides.empty() ? drawGauge : drawSmallGauge)(painter, layout, own);
        for (const OwnPile& partner : partners) {
            drawSum(painter, layout, partner);
            drawSmallGauge(painter, layout, partner);
        }
    }

    std::unique_ptr<Stage> makeStage(Canvas& canvas) const override { return makeRace(canvas); }
};

} // namespace

const Skin& skin() {
    static const UnexplodedCowSkin instance;
    return instance;
}

} // namespace gavestan::unexploded_cow
