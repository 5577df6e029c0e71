#include "ui/home/game_tile.h"

#include "core/store/qt_text.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/table/card_painter.h"

namespace gavestan {

GameTile::GameTile(const GameUi& game, Canvas* canvas) : Pressable(canvas), m_game(game) {
    setObjectName(toQString(game.kind.facts().id));
    setLabel([&game] { return game.wording.title(); });
    setDescription([&game] { return game.wording.tagline(); });
    setCheckable(true);
    setAutoExclusive(true);
}

void GameTile::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const QRectF mat = painter.bounds().adjusted(14, 10, -14, -4);
    const MatFrame at{mat, layoutDirection()};
    drawMat(painter, mat, underMouse() ? colour::madderMat.lighter(125) : colour::madderMat,
            isChecked() ? 1 : 0);

    const QColor words = isChecked() ? colour::ink : colour::ivory;
    const GameFacts& facts = kind().facts();
    drawText(painter, at(22, 8, 284, 44), label(), {32, words, Align::Start});
    drawText(painter, at(22, 52, 284, 32), m_game.wording.tagline(), {20, words, Align::Start});
    drawText(painter, at(22, 84, 284, 30),
             Tr::tr("%1 to %2 players").arg(digits(facts.fewestSeats), digits(facts.mostSeats)),
             {20, isChecked() ? colour::pomegranate : colour::saffron, Align::Start});

    const QSizeF size = cardOfWidth(70);
    qreal spread = -1;
    for (const CardLook& card : m_game.presenter.cover()) {
        const PainterState state(painter);
        painter.translate(at(310, 0, 190, mat.height()).center() +
                          QPointF(spread * 52, std::abs(spread) * 3 - 1));
        painter.rotate(spread * 9);
        drawCard(painter, {QPointF(-size.width(), -size.height()) / 2, size}, card, size);
        spread += 1;
    }
    if (showsFocus()) {
        drawFocusRing(painter, mat, 16);
    }
    if (isChecked()) {
        drawTick(painter, at(-13, -10, 34, 34));
    }
}

} // namespace gavestan
