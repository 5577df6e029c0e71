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
};

inline constexpr QSizeF gameRowSize(884, 64);
/// Where the date, the game, the players and the outcome start, and where the row ends.
inline constexpr std::array<qreal, 5> gameRowColumns{0, 200, 400, 664, gameRowSize.width()};

void drawGameRow(QPainter& painter, const QRectF& cell, const GameRow& row);

} // namespace gavestan
