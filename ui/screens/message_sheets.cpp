#include "ui/screens/message_sheets.h"

#include "ui/presenter/table_layout.h"
#include "ui/table/card_painter.h"

namespace gavestan {
namespace {

constexpr int cardsInARow = 11;
constexpr QSizeF usedCardCell(86, 116);

qreal heightOfCards(std::size_t count) {
    const std::size_t rows = (count + cardsInARow - 1) / cardsInARow;
    return usedCardCell.height() * static_cast<qreal>(rows);
}

void drawCardsInRows(QPainter& painter, const QRectF& bounds, const std::vector<CardLook>& cards) {
    const MatFrame at{bounds, QLocale().textDirection()};
    const QSizeF size = cardOfWidth(78);
    const qreal columns = std::min<qreal>(cardsInARow, static_cast<qreal>(cards.size()));
    const qreal start = (bounds.width() - columns * usedCardCell.width()) / 2 + 4;
    int count = 0;
    for (const CardLook& card : cards) {
        const int row = count / cardsInARow;
        const qreal x = start + count++ % cardsInARow * usedCardCell.width();
        drawCard(painter, at(x, row * usedCardCell.height() + 2, size.width(), size.height()), card, size);
    }
}

} // namespace

MessageSheet::MessageSheet(const Phrase& title, const Phrase& message, QWidget* parent)
    : Sheet(title, {820, 340}, parent) {
    put(makeLabel(message, {22}, this), {36, 76, 748, 168});
    addActions({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

LeaveSheet::LeaveSheet(const std::function<void()>& leave, QWidget* parent)
    : Sheet([] { return Tr::tr("Leave this game?"); }, {700, 270}, parent) {
    put(makeLabel([] { return Tr::tr("This game isn't finished, and it won't be saved."); }, {23}, this),
        {36, 78, 628, 88});
    addActions({{"stay", [] { return Tr::tr("Keep playing"); }, "choice-continue"},
                {"leave", [] { return Tr::tr("Leave the game"); }, "choice-cancel", leave}});
}

PauseSheet::PauseSheet(QWidget* parent) : Sheet([] { return Tr::tr("Time for tea"); }, {480, 330}, parent) {
    put(makePicture("tea", this), {180, 68, 120, 160});
    addActions({{"stay", [] { return Tr::tr("Keep playing"); }, "choice-continue"}});
}

UsedCardsSheet::UsedCardsSheet(const std::function<std::vector<CardLook>()>& cards, QWidget* parent)
    : Sheet([] { return Tr::tr("The used cards"); }, {1000, 170 + heightOfCards(cards().size())}, parent) {
    put(new Prop(
            [cards](QPainter& painter, const QRectF& bounds) { drawCardsInRows(painter, bounds, cards()); },
            this),
        {24, 76, 952, panelSize().height() - 170});
    addActions({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

} // namespace gavestan
