#include "ui/parts/cards_dialog.h"

#include "ui/kit/shapes.h"
#include "ui/present/descriptions.h"
#include "ui/table/card_painter.h"
#include "ui/table/notices.h"

namespace gavestan {
namespace {

constexpr qreal cardDialogWidth = 996;

void drawCountedKind(QPainter& painter, const QRectF& cell, const CardLook& look, int count) {
    const QSizeF size = look.isCard() ? cardOfWidth(120) : QSizeF(132, 150);
    QRectF card({}, size);
    card.moveCenter({cell.center().x(), cell.top() + 88});
    drawCard(painter, card, look, size);
    if (count == 0) {
        drawStrike(painter, card);
    }
    drawText(painter, {cell.left(), cell.top() + 176, cell.width(), 54}, timesOrDash(count),
             {44, colour::ink});
}

} // namespace

CardsDialog::CardsDialog(const Presenter& presenter, const std::vector<Face>& pile, QWidget* parent)
    : Dialog(Tr::phrase("The used cards"), cardDialogWidth, parent) {
    QList<QWidget*> cards;
    for (const Face face : pile) {
        const auto look = [&presenter, face] {
            return face ? presenter.look(*face, std::nullopt) : CardLook();
        };
        const auto draw = [look](QPainter& painter, const QRectF& cell) {
            drawCard(painter, middleOf(cell, cardOfWidth(78)), look(), cardOfWidth(78));
        };
        auto* card = new CachedDrawing(draw, this);
        card->setAccessibleText({QAccessible::Graphic, [look] { return cardName(look()); }});
        cards.append(card);
    }
    spreadOut(cards, {86, 116});
}

CardsDialog::CardsDialog(const Presenter& presenter, const CardTally& tally, QWidget* parent)
    : Dialog(tally.title, cardDialogWidth, parent) {
    QList<QWidget*> cards;
    for (const CardTally::Count& kind : tally.counts) {
        const auto draw = [&presenter, kind](QPainter& painter, const QRectF& cell) {
            drawCountedKind(painter, cell, presenter.look(kind.face, std::nullopt), kind.count);
        };
        auto* card = new CachedDrawing(draw, this);
        card->setAccessibleText(
            {QAccessible::Graphic, [&presenter, kind] { return describeTally({kind}, presenter); }});
        cards.append(card);
    }
    spreadOut(cards, {136, 236});
}

void CardsDialog::spreadOut(const QList<QWidget*>& cards, QSizeF cell) {
    setBody([=](qreal width) {
        const int columns = lay::columnsFor(cards.size(), cell.width(), width);
        return lay::narrowed(lay::grid(lay::strips(cards, cell.height()), columns), cell.width() * columns,
                             width);
    });
    addButtonRow({ok()});
}

} // namespace gavestan
