#include "ui/table/card_painter.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/design_space.h"
#include "ui/words/phrase.h"

namespace gavestan {
namespace {

using Style = CardLook::Style;

constexpr QSizeF cardArtSize{200, 280};
constexpr qreal narrowestWithName = 110;
constexpr qreal narrowestWithTag = 80;
constexpr qreal narrowestWithPips = 40;

/// In one row about `centre`, or in two if there are more than `perRow`.
void drawPips(QPainter& painter, QPointF centre, int count, qreal size, int perRow = 4) {
    const qreal step = size * 1.22;
    for (int pip = 0; pip < count; ++pip) {
        const int row = pip / perRow;
        const int inRow = std::min(perRow, count - row * perRow);
        const QPointF offset((pip % perRow - (inRow - 1) / 2.0) * step,
                             count > perRow ? (row - 0.5) * step : 0);
        fillRounded(painter, squareAround(centre + offset, size), size / 2, colour::pomegranate);
    }
}

/// On a plate of their own, for where the ground is a picture. A second row goes above the first.
void drawPipPlate(QPainter& painter, QPointF centre, int count, qreal size, int perRow) {
    if (count == 0) {
        return;
    }
    const qreal secondRow = count > perRow ? size * 1.22 : 0;
    const QSizeF plate(size * (1.22 * std::min(count, perRow) + 0.36), size * 1.56 + secondRow);
    centre.ry() -= secondRow / 2;
    fillRounded(painter, {centre - QPointF(plate.width(), plate.height()) / 2, plate}, size * 0.78,
                colour::ivory, QPen(colour::ink, size / 7));
    drawPips(painter, centre, count, size, perRow);
}

void drawArrow(QPainter& painter, const QLineF& shaft) {
    painter.setPen(QPen(colour::ink, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(shaft);
    for (const qreal barb : {140, -140}) {
        painter.drawLine(QLineF::fromPolar(13, shaft.angle() + barb).translated(shaft.p2()));
    }
}

/// The weather's badge, and a tag from the usual number to today's.
void drawChange(QPainter& painter, const CardLook& look, qreal width) {
    const CardLook::Change& change = *look.change;
    if (!change.badge.isEmpty()) {
        const QRectF badge =
            squareAround(look.style == Style::Valued ? QPointF(42, 116) : QPointF(38, 38), 70);
        fillRounded(painter, badge, 35, colour::today, QPen(colour::ink, 3.5));
        drawArt(painter, grown(badge, -7), change.badge);
    }
    if (change.usual && width >= narrowestWithTag) {
        const MatLayout at{{22, 230, 156, 46}, readingDirection()};
        fillRounded(painter, at.mat, 23, colour::ivory, QPen(colour::ink, 3.5));
        const QPointF usual = at(34, 23, 0, 0).center();
        if (!change.usualArt.isEmpty()) {
            drawArt(painter, squareAround(usual - QPointF(0, 13), 66), change.usualArt);
        }
        drawNumber(painter, usual, *change.usual, change.usualArt.isEmpty() ? 36 : 24,
                   change.usualArt.isEmpty() ? colour::ink : colour::ivory);
        drawArrow(painter, {at(66, 23, 0, 0).center(), at(92, 23, 0, 0).center()});
        drawNumber(painter, at(122, 23, 0, 0).center(), look.number, 36, colour::ink);
    }
}

/// On a star of 100 by 180, with the usual number above it.
void drawWorth(QPainter& painter, const CardLook& look) {
    drawNumber(painter, {50, 130}, look.number, 62, colour::ink);
    if (look.change && look.change->usual) {
        drawNumber(painter, {50, 22}, *look.change->usual, 48, colour::ink);
        drawArrow(painter, {50, 50, 50, 74});
    }
}

void drawFoot(QPainter& painter, const CardLook& look, bool hasRoom, const QColor& light) {
    const bool isDark = look.style == Style::NumberOnPicture;
    if (hasRoom) {
        drawText(painter, {14, isDark ? 230.0 : 234.0, 172, 38}, look.name,
                 {29, isDark ? light : colour::ink});
    } else if (look.style == Style::Valued) {
        drawPips(painter, {100, 253}, look.number, look.number > 4 ? 22 : 30, 6);
    } else if (!isDark && !look.name.isEmpty()) {
        fillPolygon(painter, star({100, 254}, 12, 8, 0.72), colour::turquoise);
    }
}

void drawNumberOnPicture(QPainter& painter, const CardLook& look, const QColor& light) {
    if (look.change) {
        fillRounded(painter, squareAround({100, 170}, 96), 48, colour::today);
        drawNumber(painter, {100, 170}, look.number, 76, colour::ink);
    } else {
        drawNumber(painter, {100, 165}, look.number, 88, light);
    }
}

void drawPrint(QPainter& painter, const CardLook& look, const Lettering& lettering) {
    const qreal width = lettering.width;
    const bool isLarge = width >= narrowestWithName;
    if (look.style == Style::Valued) {
        if (look.change) {
            fillPolygon(painter, star({44, 45}, 41, 8, 0.82), colour::today, 3.5);
        }
        drawNumber(painter, {44, 45}, look.number, isLarge ? 52 : 64, colour::ink);
        if (isLarge) {
            drawPipPlate(painter, {100, 216}, look.number, 19, 6);
        }
    } else if (look.style == Style::NumberOnPicture) {
        drawNumberOnPicture(painter, look, lettering.light);
    } else if (look.style == Style::Number && width < narrowestWithPips) {
        drawNumber(painter, {100, 140}, look.number, look.number > 9 ? 150 : 190, colour::ink);
    } else if (look.style == Style::Number) {
        drawNumber(painter, {100, 108}, look.number, look.number > 9 ? 124 : 146, colour::ink);
        drawPips(painter, {100, 202}, look.number, 24, look.number > 8 ? 5 : 4);
    }
    if (!look.change || !look.change->usual || width < narrowestWithTag) {
        drawFoot(painter, look, isLarge, lettering.light);
    }
    if (look.change) {
        drawChange(painter, look, width);
    }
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
        drawBadge(painter, {0, 0, 38, 38}, look.number, look.change ? colour::today : colour::ivory);
        drawPipPlate(painter, {19, -6}, look.number, 8.5, 3);
    } else if (look.style == Style::Worth) {
        painter.scale(size.width() / 100, size.width() / 100);
        drawWorth(painter, look);
    } else if (look.number > 0) {
        drawNumber(painter, QRectF({}, size).center(), look.number, size.height() * 0.36, lettering.light);
    }
}

QString spriteKeyOf(const CardLook& look, qreal width, const Skin* spoiledBy) {
    const LanguageScope holders(look.language);
    const CardLook::Change change = look.change.value_or(CardLook::Change{"unchanged"});
    return QStringList{look.art,
                       change.badge,
                       QString::number(change.usual.value_or(-1)),
                       change.usualArt,
                       digits(look.number),
                       look.name,
                       QString::number(qRound(width)),
                       QString::number(readingDirection()),
                       spoiledBy != nullptr ? "spoiled" : ""}
        .join(u'/');
}

void drawCard(QPainter& painter, const QRectF& target, const CardLook& look, QSizeF restingSize,
              const Skin* spoiledBy) {
    const LanguageScope holders(look.language);
    const qreal width = restingSize.width();
    const QString key = spriteKeyOf(look, width, spoiledBy);
    const auto painting = [&](QPainter& onCard, QSizeF size) {
        drawArt(onCard, QRectF({}, size), look.art);
        drawLettering(onCard, size, look, {width});
        if (look.isCard() && spoiledBy != nullptr) {
            onCard.scale(size.width() / cardArtSize.width(), size.height() / cardArtSize.height());
            spoiledBy->drawSpoilage(onCard);
        }
    };
    // A tilted card falls between pixels, and on a coarse screen twice the detail keeps it from blurring.
    const QSize pixels = pixelSize(painter, restingSize);
    const bool wouldBlur = painter.deviceTransform().isRotating() &&
                           painter.testRenderHint(QPainter::SmoothPixmapTransform) &&
                           pixels.width() < 1.4 * width;
    drawSharp(painter, target, Sprites::instance().painted(key, pixels * (wouldBlur ? 2 : 1), painting));
}

} // namespace gavestan
