#pragma once

#include "core/session/player.h"
#include "ui/present/phone_mark.h"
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
    /// In each language that somebody reads.
    QStringList names;
    QString portrait;
    Player player;
    /// What it is saying, if anything.
    QString remark;
    int matchWins = 0;
    PhoneMark phone;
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

/// What lies over them: the score as a length, and the stamp.
void drawSeatMarks(QPainter& painter, const SeatScene& scene);

/// Scales what is drawn next about `centre`, so that a new thing pops up.
void popUp(QPainter& painter, QPointF centre, qreal share);

/// Where a tap finds a seat's clovers.
QRectF cloversPlace(const SeatLayout& layout);

/// At a showdown, a remark has its speaker's face in it, and lies beside the stage's title.
QRectF stageRemarkPlace(const SeatLayout& lane, const QRectF& stage);
void drawRemark(QPainter& painter, const SeatScene& scene, const QRectF& bubble);
void drawGesture(QPainter& painter, const SeatScene& scene, const QRectF& bubble);

} // namespace gavestan
