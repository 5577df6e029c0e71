#include "ui/play/card_dialogs.h"

#include "ui/kit/shapes.h"
#include "ui/table/card_painter.h"
#include "ui/table/descriptions.h"
#include "ui/table/notices.h"

namespace gavestan {
namespace {

constexpr qreal cardDialogWidth = 996;

/// Cells in centred rows, under a dialog's title.
struct Grid {
    int count = 0;
    int inARow = 0;
    QSizeF cell;

    QSizeF dialogSize() const {
        const int rows = (count + inARow - 1) / inARow;
        return {cardDialogWidth, 170 + cell.height() * rows};
    }

    QRectF operator[](int place) const {
        const int row = place / inARow;
        const qreal start = (cardDialogWidth - std::min(count, inARow) * cell.width()) / 2;
        return {QPointF(start + place % inARow * cell.width(), 76 + row * cell.height()), cell};
    }
};

Grid usedGrid(const std::vector<Face>& faces) {
    return {static_cast<int>(faces.size()), 11, {86, 116}};
}

Grid unseenGrid(const MemoryAids& aids) {
    return {static_cast<int>(aids.unseen.size()), 7, {140, 236}};
}

void drawUnseenKind(QPainter& painter, const QRectF& cell, const CardLook& look, int count) {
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

UsedCardsDialog::UsedCardsDialog(const Presenter& presenter, const std::vector<Face>& faces, QWidget* parent)
    : Dialog([] { return Tr::tr("The used cards"); }, usedGrid(faces).dialogSize(), parent) {
    for (int place = 0; const Face face : faces) {
        const auto look = [&presenter, face] {
            return face ? presenter.look(*face, std::nullopt) : CardLook();
        };
        const auto draw = [look](QPainter& painter, const QRectF& cell) {
            drawCard(painter, {cell.topLeft() + QPointF(4, 2), cardOfWidth(78)}, look(), cardOfWidth(78));
        };
        put(new CachedDrawing(draw, this), usedGrid(faces)[place++])
            ->setAccessibleText({QAccessible::Graphic, [look] { return cardName(look()); }});
    }
    addButtonRow({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

UnseenCardsDialog::UnseenCardsDialog(const Presenter& presenter, const MemoryAids& aids, QWidget* parent)
    : Dialog([] { return Tr::tr("Not seen yet"); }, unseenGrid(aids).dialogSize(), parent) {
    for (int place = 0; const MemoryAids::Unseen& unseen : aids.unseen) {
        const auto draw = [&presenter, unseen](QPainter& painter, const QRectF& cell) {
            drawUnseenKind(painter, cell, presenter.look(unseen.face, std::nullopt), unseen.count);
        };
        put(new CachedDrawing(draw, this), unseenGrid(aids)[place++])
            ->setAccessibleText({QAccessible::Graphic,
                                 [&presenter, unseen] { return describeUnseen({{unseen}}, presenter); }});
    }
    addButtonRow({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

} // namespace gavestan
