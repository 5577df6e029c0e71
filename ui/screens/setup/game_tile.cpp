#include "ui/screens/setup/game_tile.h"

#include "core/records/qt_text.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/table/card_painter.h"
#include "ui/table/illustrations.h"

namespace gavestan {

GameTile::GameTile(const GameUi& game, Canvas* canvas) : Pressable(canvas), m_game(game) {
    setObjectName(idOf(game.kind));
    setLabel([&game] { return game.wording.title(); });
    setDescription([&game] { return game.wording.tagline(); });
    setCheckable(true);
    setAutoExclusive(true);
}

void GameTile::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const QRectF mat = grown(painter.bounds(), -7);
    const MatLayout at{mat, layoutDirection()};
    drawMat(painter, mat, underMouse() ? colour::madderMat.lighter(125) : colour::madderMat,
            isChecked() ? 1 : 0);

    const GameFacts& facts = kind().facts();
    drawFan(painter, at(12, 14, mat.width() - 24, mat.height() - 92), m_game.presenter.cover());
    drawText(painter, at(8, mat.height() - 78, mat.width() - 16, 40), label(),
             {26, isChecked() ? colour::ink : colour::ivory});
    drawText(painter, at(8, mat.height() - 40, mat.width() - 16, 28),
             Tr::tr("%1 to %2 players").arg(digits(facts.fewestSeats), digits(facts.mostSeats)),
             {19, isChecked() ? colour::pomegranate : colour::quiet});
    if (showsFocus()) {
        drawFocusRing(painter, mat, 16);
    }
    if (isChecked()) {
        drawTick(painter, at(mat.width() - 38, 6, 32, 32));
    }
}

} // namespace gavestan
