#include "ui/table/card_painter.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/stage.h"
#include "ui/kit/text.h"
#include "ui/model/phrase.h"

namespace gavestan {
namespace {

using Style = CardLook::Style;

// Cards are drawn at 200x280. Small ones leave out what could not be read.
constexpr qreal narrowestWithName = 110;
constexpr qreal narrowestWithPips = 95;

void drawPips(QPainter& painter, int count) {
    for (int pip = 0; pip < count; ++pip) {
        const int row = pip / 4;
        const int inRow = std::min(4, count - row * 4);
        const QPointF centre(100 + (pip % 4 - (inRow - 1) / 2.0) * 19, (count > 4 ? 206 : 212) + row * 19);
        fillRounded(painter, squareAround(centre, 14), 7, colour::pomegranate);
    }
}

void drawFoot(QPainter& painter, const CardLook& look, bool hasRoom) {
    const bool onRed = look.style == Style::Bomb;
    if (hasRoom) {
        drawText(painter, {14, onRed ? 230.0 : 234.0, 172, 38}, look.name,
                 {29, onRed ? colour::ivory : colour::ink});
    } else if (!onRed && !look.name.isEmpty()) {
        fillPolygon(painter, star({100, 254}, 12, 8, 0.72), colour::pomegranate);
        fillPolygon(painter, star({70, 254}, 8, 8, 0.72), colour::turquoise);
        fillPolygon(painter, star({130, 254}, 8, 8, 0.72), colour::turquoise);
    }
}

void drawPrint(QPainter& painter, const CardLook& look, qreal width) {
    if (look.style == Style::Valued) {
        drawNumber(painter, {44, 45}, look.number, width < narrowestWithPips ? 64 : 52, colour::ink);
    } else if (look.style == Style::Bomb) {
        drawNumber(painter, {100, 165}, look.number, 88, colour::ivory);
    } else if (look.style == Style::Number && width < narrowestWithPips) {
        drawNumber(painter, {100, 140}, look.number, 176, colour::ink);
    } else if (look.style == Style::Number) {
        drawNumber(painter, {100, 125}, look.number, 150, colour::ink);
        drawPips(painter, look.number);
    }
    drawFoot(painter, look, width >= narrowestWithName);
}

void drawSoot(QPainter& painter) {
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(QRectF(0, 0, 200, 280), QColor(60, 52, 64, 95));
    for (const QRectF& smudge : {QRectF(142, 14, 40, 34), QRectF(160, 38, 28, 26), QRectF(14, 226, 44, 36),
                                 QRectF(44, 244, 30, 24)}) {
        fillRounded(painter, smudge, 16, QColor(74, 66, 79));
    }
}

} // namespace

void drawCard(QPainter& painter, const QRectF& target, const CardLook& look, QSizeF restingSize, bool sooty) {
    const qreal width = restingSize.width();
    const QString key = QStringList{look.art, digits(look.number), look.name, QString::number(qRound(width)),
                                    sooty ? "sooty" : ""}
                            .join(u'/');
    const auto painting = [&](QPainter& onCard, QSizeF pixels) {
        drawArt(onCard, QRectF({}, pixels), look.art);
        if (look.isCard()) {
            onCard.scale(pixels.width() / 200, pixels.height() / 280);
            drawPrint(onCard, look, width);
            if (sooty) {
                drawSoot(onCard);
            }
        } else if (look.style == Style::Figure) {
            // On the side that the next cow in the ranch does not cover.
            const qreal side = pixels.width() * 0.42;
            const qreal x = QLocale().textDirection() == Qt::RightToLeft ? pixels.width() - side : 0;
            onCard.translate(x, pixels.height() - side);
            onCard.scale(side / 38, side / 38);
            drawBadge(onCard, {0, 0, 38, 38}, look.number);
        }
    };
    // A tilted card falls between pixels, and twice the detail keeps it from blurring.
    const int detail = painter.deviceTransform().isRotating() ? 2 : 1;
    drawSharp(painter, target, cachedPixmap(key, pixelSize(painter, restingSize) * detail, painting));
}

QString cardName(const CardLook& look) {
    if (look.number == 0) {
        return look.name;
    }
    return look.name.isEmpty() ? digits(look.number) : look.name + u' ' + digits(look.number);
}

} // namespace gavestan
