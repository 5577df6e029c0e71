#pragma once

#include "ui/present/descriptions.h"
#include "ui/table/skin.h"

#include <QColor>
#include <QPainter>
#include <QString>

namespace gavestan {

/// A seat at one moment, which may be partway from one status to the next.
struct SeatScene : SeatFacts {
    SeatLayout layout;
    /// Null until the table has a game.
    const Skin* skin = nullptr;
    QColor matColour;
    QString name;
    /// In each language that somebody reads.
    QStringList names;
    QString portrait;
    SeatStatus before;
    /// How far the change has come: 0 is `before`, and 1 is `now`.
    qreal share = 1;
    /// The same for the light, which passes quickly however long the step is.
    qreal lightShare = 1;
    bool isNext = false;
};

/// What lies under the cards: the mat, the portrait, the name and the score.
void drawSeat(QPainter& painter, const SeatScene& scene);

/// What lies over them: the score as a length, and the stamp.
void drawSeatMarks(QPainter& painter, const SeatScene& scene);

/// Scales what is drawn next about `centre`, so that a new thing pops up.
void popUp(QPainter& painter, QPointF centre, qreal share);

/// Where a tap finds a seat's clovers.
QRectF cloversPlace(const SeatLayout& layout);

/// On the stage, a remark has its speaker's face in it, and lies beside the stage's title.
QRectF stageRemarkPlace(const SeatLayout& seat, const QRectF& stage);
void drawRemark(QPainter& painter, const SeatScene& scene, const QRectF& bubble);
void drawGesture(QPainter& painter, const SeatScene& scene, const QRectF& bubble);

} // namespace gavestan
