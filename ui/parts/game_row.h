#pragma once

#include "core/game/game_kind.h"
#include "ui/words/player_wording.h"

#include <QDateTime>
#include <QPainter>

#include <array>

namespace gavestan {

/// A saved game in a list.
struct GameRow {
    QDateTime started;
    const GameKind* kind = nullptr;
    Players players;
    /// The remark stands under the game's name.
    QString remark;
    /// The outcome stands in the last column.
    QString outcome;
    bool isCrowned = false;
    bool hasWeather = false;
};

inline constexpr qreal gameRowHeight = 64;
/// Where the date, the game, the players and the outcome start, and where a row of this width ends.
constexpr std::array<qreal, 5> gameRowColumns(qreal width) {
    return width < 870 ? std::array{0.0, 170.0, 374.0, 514.0, width}
                       : std::array{0.0, 200.0, 400.0, 664.0, width};
}

void drawGameRow(QPainter& painter, const QRectF& cell, const GameRow& row);

} // namespace gavestan
