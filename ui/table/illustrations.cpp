#include "ui/table/illustrations.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/coaching.h"
#include "ui/present/table_layout.h"
#include "ui/table/card_painter.h"

namespace gavestan {
namespace {

/// A picture's size beside a card of height 1.
QSizeF shapeOf(const CardLook& look) {
    if (look.isCard()) {
        return {5.0 / 7, 1};
    }
    if (look.style == CardLook::Style::Worth) {
        return {100.0 / 180, 1};
    }
    return look.style == CardLook::Style::Figure ? QSizeF(0.8 * 180 / 204, 0.8)
                                                 : fitted({0, 0, 1.2, 0.72}, look.art).size();
}

} // namespace

std::vector<QRectF> illustrationPlaces(const QRectF& place, const std::vector<CardLook>& illustration) {
    constexpr qreal gap = 0.05;
    QSizeF whole(-gap, 0);
    for (const CardLook& look : illustration) {
        whole = {whole.width() + shapeOf(look).width() + gap,
                 std::max(whole.height(), shapeOf(look).height())};
    }
    const qreal unit = std::min(place.width() / whole.width(), place.height() / whole.height());
    const MatLayout at{place, readingDirection()};
    std::vector<QRectF> places;
    qreal x = (place.width() - whole.width() * unit) / 2;
    for (const CardLook& look : illustration) {
        const QSizeF size = shapeOf(look) * unit;
        places.push_back(at(x, (place.height() - size.height()) / 2, size.width(), size.height()));
        x += size.width() + gap * unit;
    }
    return places;
}

void drawIllustration(QPainter& painter, const QRectF& place, const std::vector<CardLook>& illustration) {
    const std::vector<QRectF> places = illustrationPlaces(place, illustration);
    for (std::size_t number = 0; number < illustration.size(); ++number) {
        drawCard(painter, places[number], illustration[number], places[number].size());
    }
}

void drawFan(QPainter& painter, const QRectF& place, const std::vector<CardLook>& cards) {
    forEachInFan(painter, place, cards, [&](const QRectF& target, const CardLook& look) {
        drawCard(painter, target, look, target.size());
    });
}

void forEachInFan(QPainter& painter, const QRectF& place, const std::vector<CardLook>& cards,
                  const std::function<void(const QRectF&, const CardLook&)>& draw) {
    const QSizeF full = cardOfWidth(std::min(place.width() / 2.6, place.height() / 1.5));
    for (const int side : {-1, 1, 0}) {
        const QSizeF size = full * (side == 0 ? 1 : 0.9);
        const PainterState state(painter);
        painter.translate(place.center() + QPointF(side * 0.76, side == 0 ? -0.04 : 0.08) * full.width());
        painter.rotate(side * 10);
        draw({QPointF(-size.width(), -size.height()) / 2, size}, *(cards.begin() + 1 + side));
    }
}

void drawSideChances(QPainter& painter, const QRectF& place, const SideChancesLook& chances,
                     const QColor& words) {
    const MatLayout at{place, readingDirection()};
    const qreal width = place.width() / static_cast<qreal>(chances.parts.size());
    qreal x = 0;
    for (const auto& [art, caption, chance] : chances.parts) {
        drawArt(painter, at(x, place.height() / 2 - 20, 40, 40), art);
        drawText(painter, at(x + 44, place.height() / 2 - 29, width - 48, 32), percent(chance),
                 {25, words, Align::Start});
        drawText(painter, at(x + 44, place.height() / 2 + 2, width - 48, 24), caption,
                 {17, words, Align::Start});
        x += width;
    }
}

} // namespace gavestan
