#include "ui/screens/print/card_sheet.h"

#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/design_space.h"

#include <QPainterPath>

namespace gavestan {
namespace {

/// The cards lie on their sides, since three upright ones would reach into the margins.
constexpr QSizeF lyingCard = pokerSize.transposed();
constexpr int cardsAcross = 2;
/// A cut that is this far off still shows the card's own border.
constexpr qreal bleed = 10;
constexpr qreal markLength = 30;

int rowsOn(QSizeF page) {
    return static_cast<int>((page.height() - 2 * (paperMargin + markLength)) / lyingCard.height());
}

/// In the middle of the page, so that a back lies behind its front on any paper.
QRectF gridOn(QSizeF page) {
    return middleOf({{}, page}, {lyingCard.width() * cardsAcross, lyingCard.height() * rowsOn(page)});
}

QRectF cardPlace(QSizeF page, int number, SheetSide side) {
    const MatLayout grid{gridOn(page), side == SheetSide::Front ? Qt::LeftToRight : Qt::RightToLeft};
    const auto [row, column] = std::div(number, cardsAcross);
    return grid(column * lyingCard.width(), row * lyingCard.height(), lyingCard.width(), lyingCard.height());
}

/// A token gets a card of its own, which is easier to cut out and to pick up than a disc.
void drawTokenCard(const PaperPainter& paper, const QRectF& place, const CardLook& look) {
    QPainter& painter = paper.painter();
    const QRectF field = grown(place, -32);
    fillRounded(painter, field, 28, paper.printed(colour::grass));
    fillRounded(painter, grown(field, -24), 14, paper.printed(colour::ivory), QPen(colour::ink, 7));
    const QPointF centre = field.center() - QPointF(0, 70);
    fillPolygon(painter, star(centre, 250, 16, 0.88), paper.printed(colour::sky));
    paper.drawCard(squareAround(centre, 380), look);
    drawText(painter, {field.left() + 44, field.bottom() - 220, field.width() - 88, 180}, look.name,
             {70, colour::ink});
}

void drawRuleCard(const PaperPainter& paper, const QRectF& place, const CardLook& look,
                  const IllustratedRule& rule) {
    QRectF room = grown(place, -32);
    fillRounded(paper.painter(), room, 28, paper.printed(colour::today), QPen(colour::ink, 7));
    room = grown(room, -24);
    paper.drawCard(middleOf(takeTop(room, 230, 0), {230, 230}), look);
    drawText(paper.painter(), takeTop(room, 96, 8), look.name, {70, colour::ink});
    if (!rule.illustration.empty()) {
        paper.drawIllustration(takeTop(room, 190, 12), rule.illustration);
    }
    drawText(paper.painter(), room, rule.words, {40, colour::ink});
}

/// Without the art's own outline, which would show every slip of the scissors.
void drawToCutOut(const PaperPainter& paper, const QRectF& place, const CardLook& look) {
    if (!look.isCard()) {
        drawTokenCard(paper, place, look);
        return;
    }
    const PainterState state(paper.painter());
    QPainterPath withinOutline;
    withinOutline.addRoundedRect(grown(place, -16), 44, 44);
    paper.painter().setClipPath(withinOutline, Qt::IntersectClip);
    paper.drawCard(place, look);
}

} // namespace

std::vector<CardSheet> CardSheet::sheetsFor(const std::vector<PaperPiece>& pieces, QSizeF page) {
    std::vector<CardSheet> sheets;
    for (const PaperPiece& piece : pieces) {
        for (int copy = 0; copy < piece.copies; ++copy) {
            if (sheets.empty() || std::ssize(sheets.back().m_cards) / cardsAcross == rowsOn(page)) {
                sheets.emplace_back();
            }
            sheets.back().m_cards.push_back(piece);
        }
    }
    return sheets;
}

void CardSheet::draw(const PaperPainter& paper, QSizeF page, SheetSide side) const {
    for (int number = 0; number < std::ssize(m_cards); ++number) {
        paper.painter().fillRect(grown(cardPlace(page, number, side), bleed), paper.printed(colour::ivory));
    }
    for (int number = 0; const PaperPiece& card : m_cards) {
        const PainterState state(paper.painter());
        paper.painter().translate(cardPlace(page, number++, side).center());
        paper.painter().rotate(side == SheetSide::Front ? -90 : 90); // so that both sides have one top
        const QRectF place{{-pokerSize.width() / 2, -pokerSize.height() / 2}, pokerSize};
        if (side == SheetSide::Front && card.rule) {
            drawRuleCard(paper, place, card.front, *card.rule);
        } else {
            drawToCutOut(paper, place, side == SheetSide::Front ? card.front : card.back);
        }
    }
    if (side == SheetSide::Front) { // a mark left on a back would give its card away
        drawCutMarks(paper.painter(), page);
    }
}

/// Lines round the edge for a ruler, and crosses at the corners for scissors.
void CardSheet::drawCutMarks(QPainter& painter, QSizeF page) const {
    const QRectF grid = gridOn(page);
    const int rows = (static_cast<int>(m_cards.size()) + cardsAcross - 1) / cardsAcross;
    const qreal bottom = grid.top() + rows * lyingCard.height();
    constexpr qreal crossArm = 16;
    painter.setPen(QPen(colour::ink, 1.5));
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= cardsAcross; ++column) {
            const qreal x = grid.left() + column * lyingCard.width();
            const qreal y = grid.top() + row * lyingCard.height();
            painter.drawLine(QLineF(x - (column == 0 ? markLength : crossArm), y,
                                    x + (column == cardsAcross ? markLength : crossArm), y));
            painter.drawLine(QLineF(x, y - (row == 0 ? markLength : crossArm), x,
                                    row == rows ? bottom + markLength : y + crossArm));
        }
    }
}

} // namespace gavestan
