#include "ui/parts/game_row.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"
#include "ui/table/side_views.h"

namespace gavestan {

void drawGameRow(QPainter& painter, const QRectF& cell, const GameRow& row) {
    const MatLayout at{cell, readingDirection()};
    const auto [date, game, portraits, outcome, end] = gameRowColumns(cell.width());
    const auto drawLines = [&](qreal from, qreal to, const QString& first, const QString& second) {
        drawText(painter, at(from + 14, 5, to - from - 20, second.isEmpty() ? 54 : 30), first,
                 {21, colour::ivory, Align::Start});
        drawText(painter, at(from + 14, 35, to - from - 20, 24), second, {18, colour::quiet, Align::Start});
    };
    fillRounded(painter, grown(cell, -3), 12, colour::tile);
    drawLines(date, game, dateInWords(row.started), timeInWords(row.started));
    if (row.hasWeather) {
        drawArt(painter, at(game - 34, 30, 30, 30), "choice-weather");
    }
    drawLines(game, portraits, uiOf(*row.kind).wording.title(), row.remark);

    const qreal step = std::min(52.0, (outcome - portraits - 64) / (row.players.seatCount() - 1));
    for (const Seat seat : allSeats(row.players.seatCount())) {
        const QRectF face = at(portraits + 10 + step * numberOf(seat), 7, 50, 50);
        if (const Sides& sides = row.players.sides(); !sides.empty()) {
            fillRounded(painter, grown(face, 2), 27, colourOf(sides[seat]).lighter(190));
        }
        drawArt(painter, face, portraitArt(row.players[seat].portrait));
        drawCloverPlate(painter, {face.center().x(), face.bottom() - 6}, 19, row.players[seat].clovers);
    }
    if (row.isCrowned) {
        drawArt(painter, at(outcome + 12, 17, 36, 27), "crown");
    }
    drawLines(outcome + (row.isCrowned ? 42 : 0), end, row.outcome, {});
}

} // namespace gavestan
