#include "ui/table/card_painter.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/words/phrase.h"

namespace gavestan {
namespace {

using Style = CardLook::Style;

constexpr QSizeF cardArtSize{200, 280};
constexpr qreal narrowestWithName = 110;
constexpr qreal narrowestWithPips = 40;

/// Four to a row, about `centre`.
void drawPips(QPainter& painter, QPointF centre, int count, qreal size) {
    const qreal step = size * 1.22;
    for (int pip = 0; pip < count; ++pip) {
        const int row = pip / 4;
        const int inRow = std::min(4, count - row * 4);
        const QPointF offset((pip % 4 - (inRow - 1) / 2.0) * step, count > 4 ? (row - 0.5) * step : 0);
        fillRounded(painter, squareAround(centre + offset, size), size / 2, colour::pomegranate);
    }
}

/// On a plate of their own, for where the ground is a picture.
void drawPipPlate(QPainter& painter, QPointF centre, int count, qreal size) {
    const QSizeF plate(size * (1.22 * count + 0.36), size * 1.56);
    fillRounded(painter, {centre - QPointF(plate.width(), plate.height()) / 2, plate}, plate.height() / 2,
                colour::ivory, QPen(colour::ink, size / 7));
    drawPips(painter, centre, count, size);
}

void drawFoot(QPainter& painter, const CardLook& look, bool hasRoom, const QColor& light) {
    const bool isDark = look.style == Style::NumberOnPicture;
    if (hasRoom) {
        drawText(painter, {14, isDark ? 230.0 : 234.0, 172, 38}, look.name,
                 {29, isDark ? light : colour::ink});
    } else if (look.style == Style::Valued) {
        drawPips(painter, {100, 253}, look.number, 30);
    } else if (!isDark && !look.name.isEmpty()) {
        fillPolygon(painter, star({100, 254}, 12, 8, 0.72), colour::turquoise);
    }
}

void drawPrint(QPainter& painter, const CardLook& look, const Lettering& lettering) {
    const qreal width = lettering.width;
    const bool isLarge = width >= narrowestWithName;
    if (look.style == Style::Valued) {
        drawNumber(painter, {44, 45}, look.number, isLarge ? 52 : 64, colour::ink);
        if (isLarge) {
            drawPipPlate(painter, {100, 216}, look.number, 19);
        }
    } else if (look.style == Style::NumberOnPicture) {
        drawNumber(painter, {100, 165}, look.number, 88, lettering.light);
    } else if (look.style == Style::Number && width < narrowestWithPips) {
        drawNumber(painter, {100, 140}, look.number, 190, colour::ink);
    } else if (look.style == Style::Number) {
        drawNumber(painter, {100, 108}, look.number, 146, colour::ink);
        drawPips(painter, {100, 202}, look.number, 24);
    }
    drawFoot(painter, look, isLarge, lettering.light);
}

} // namespace

void drawLettering(QPainter& painter, QSizeF size, const CardLook& look, const Lettering& lettering) {
    const PainterState state(painter);
    if (look.isCard()) {
        painter.scale(size.width() / cardArtSize.width(), size.height() / cardArtSize.height());
        drawPrint(painter, look, lettering);
    } else if (look.style == Style::Figure) {
        // On the side that the next figure in the row does not cover.
        const qreal side = size.width() * 0.42;
        painter.translate(readingDirection() == Qt::RightToLeft ? size.width() - side : 0,
                          size.height() - side);
        painter.scale(side / 38, side / 38);
        drawBadge(painter, {0, 0, 38, 38}, look.number);
        drawPipPlate(painter, {19, -6}, look.number, 8.5);
    }
}

void drawCard(QPainter& painter, const QRectF& target, const CardLook& look, QSizeF restingSize,
              const Skin* spoiledBy) {
    const LanguageScope holders(look.language);
    const qreal width = restingSize.width();
    const QString key = QStringList{look.art, digits(look.number), look.name, QString::number(qRound(width)),
                                    spoiledBy != nullptr ? "spoiled" : ""}
                            .join(u'/');
    const auto painting = [&](QPainter& onCard, QSizeF pixels) {
        drawArt(onCard, QRectF({}, pixels), look.art);
        drawLettering(onCard, pixels, look, {width});
        if (look.isCard() && spoiledBy != nullptr) {
            onCard.scale(pixels.width() / cardArtSize.width(), pixels.height() / cardArtSize.height());
            spoiledBy->drawSpoilage(onCard);
        }
    };
    // A tilted card falls between pixels, and twice the detail keeps it from blurring.
    const int detail = painter.deviceTransform().isRotating() ? 2 : 1;
    drawSharp(painter, target, cachedPixmap(key, pixelSize(painter, restingSize) * detail, painting));
}

} // namespace gavestan
