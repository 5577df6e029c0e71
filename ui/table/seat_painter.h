#pragma once

#include "core/bots/level.h"
#include "ui/table/skin.h"

#include <QColor>
#include <QPainter>
#include <QString>

namespace gavestan {

/// A seat at one moment, which may be partway from one status to the next.
struct SeatScene {
    SeatLayout layout;
    /// Null until the table has a game.
    const Skin* skin = nullptr;
    QColor matColour;
    QString name;
    QString portrait;
    std::optional<Level> bot;
    bool isPerson = false;
    int matchWins = 0;
    SeatStatus before;
    SeatStatus now;
    /// How far the change has come: 0 is `before`, and 1 is `now`.
    qreal share = 1;
    /// The same for the light, which passes quickly however long the step is.
    qreal lightShare = 1;
};

/// What kind of bot plays the seat, if one does.
QString seatCaption(const SeatScene& scene);
/// Empty if the seat has no stamp.
std::optional<StampLook> stampOf(const SeatScene& scene);

/// What lies under the cards: the mat, the portrait, the name and the score.
void drawSeat(QPainter& painter, const SeatScene& scene);

/// What lies over them: the total, its bar and the stamp.
void drawSeatMarks(QPainter& painter, const SeatScene& scene);

/// Where a seat's remark goes, and the remark in its bubble.
QRectF bubblePlace(const SeatLayout& layout, const QString& remark);
void drawBubble(QPainter& painter, const SeatLayout& layout, const QString& remark);

} // namespace gavestan
