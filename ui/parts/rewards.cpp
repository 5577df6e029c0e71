#include "ui/parts/rewards.h"

#include "ui/kit/art.h"
#include "ui/kit/carpet_screen.h"
#include "ui/kit/shapes.h"

namespace gavestan {

void drawReward(QPainter& painter, const QRectF& box, const Reward& reward) {
    const auto* carpet = std::get_if<Carpet>(&reward);
    if (carpet == nullptr) {
        drawArtWithin(painter, box, artOf(std::get<CardBack>(reward)));
        return;
    }
    const QRectF rug = fitted(grown(box, -box.width() / 14), artOf(*carpet));
    const qreal hem = rug.width() / 14;
    painter.setPen(QPen(colour::ivory, hem / 3, Qt::SolidLine, Qt::RoundCap));
    for (int tassel = 0; tassel < 10; ++tassel) {
        const qreal y = rug.top() + rug.height() * (tassel + 0.5) / 10;
        painter.drawLine(QLineF(rug.left() - hem * 0.8, y, rug.right() + hem * 0.8, y));
    }
    drawArt(painter, rug, artOf(*carpet));
    fillRounded(painter, rug, 2, Qt::transparent, QPen(colour::ink, hem / 3));
    fillRounded(painter, grown(rug, -hem), 2, Qt::transparent, QPen(colour::saffron, hem / 3));
    fillPolygon(painter, star(rug.center(), hem * 2.4, 8, 0.72), colour::saffron);
    fillPolygon(painter, star(rug.center(), hem * 1.2, 8, 0.72), matOn(*carpet));
}

void useReward(Settings& settings, const Reward& reward) {
    if (const auto* carpet = std::get_if<Carpet>(&reward)) {
        settings.set(&Preferences::carpet, std::optional(*carpet));
    } else {
        settings.set(&Preferences::cardBack, std::get<CardBack>(reward));
    }
}

} // namespace gavestan
