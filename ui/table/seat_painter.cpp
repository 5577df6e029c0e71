#include "ui/table/seat_painter.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/words/phrase.h"
#include "ui/words/player_wording.h"

#include <QEasingCurve>

#include <cmath>

namespace gavestan {
namespace {

qreal lightOf(const SeatScene& scene) {
    return !scene.layout.tray.isEmpty()
               ? 1
               : std::lerp(scene.before.lit ? 1.0 : 0.0, scene.now.lit ? 1.0 : 0.0, scene.lightShare);
}

int counted(int from, int to, qreal share) {
    return qRound(std::lerp(from, to, share));
}

/// The mat and its tray are one piece.
void drawMatWithTray(QPainter& painter, const SeatLayout& layout) {
    const QRectF reach(layout.tray.left(), layout.mat.center().y(), layout.tray.width(), 1);
    fillJoined(painter, std::array{layout.mat, layout.tray | reach}, 16, colour::litMat,
               QPen(colour::saffron, 4.5));
}

void drawPortrait(QPainter& painter, const SeatScene& scene, qreal light) {
    const QRectF& face = scene.layout.portrait;
    const qreal side = face.width();
    const auto drawSunburst = [&](QPainter& onto) {
        fillPolygon(onto, star(face.center() + QPointF(0, side / 40), side * (0.46 + 0.14 * light), 16, 0.82),
                    colour::saffron, 2);
    };
    if (light >= 1) {
        drawKept(painter, grown(face, side / 8 + 2), QStringLiteral("sunburst"), drawSunburst);
    } else if (light > 0) {
        const PainterState state(painter);
        roughenIfFine(painter);
        drawSunburst(painter);
    }
    const bool isMissed = scene.phone.presence == Presence::Away && !scene.player.bot;
    (isMissed ? drawPaleArt : drawArt)(painter, face, scene.portrait);
    if (const auto stamp = stampOf(scene); stamp && !stamp->artOverPortrait.isEmpty()) {
        drawArt(painter, face, stamp->artOverPortrait);
    }
    const qreal inward = face.center().x() < scene.layout.mat.center().x() ? 1 : -1;
    drawCloverPlate(painter, cloversPlace(scene.layout).center(), cloversPlace(scene.layout).height(),
                    scene.player.clovers);
    const QPointF shoulder = face.center() + QPointF(inward * -0.3, 0.32) * side;
    if (scene.player.isPerson() && scene.player.bot) {
        drawArt(painter, squareAround(shoulder, side * 0.52), "choice-bot");
    } else if (scene.phone.presence == Presence::Away) {
        drawArt(painter, squareAround(shoulder, side * 0.56), "badge-away");
    } else if (scene.phone.presence == Presence::OnAPhone) {
        drawArt(painter, squareAround(shoulder, side * 0.42), "badge-phone");
    }
    for (int win = 0; win < scene.matchWins; ++win) {
        drawArt(painter,
                squareAround(face.center() + QPointF(inward * -0.46, 0.3 * win - 0.3) * side, side * 0.44),
                "cup");
    }
    if (scene.now.crowned) {
        drawArt(painter, {face.center().x() - side * 0.28, face.top() - side * 0.2, side * 0.56, side * 0.42},
                "crown");
    } else if (scene.now.leads) {
        drawArt(painter, squareAround(face.center() + QPointF(inward * 0.33, -0.33) * side, side * 0.42),
                scene.skin->leaderArt());
    }
}

/// A dot for each point, in fives, for somebody who cannot read the number.
void drawScoreDots(QPainter& painter, const QRectF& bar, int score) {
    // From the far end, which is the last to fill with cards.
    const MatLayout at{bar, readingDirection() == Qt::RightToLeft ? Qt::LeftToRight : Qt::RightToLeft};
    constexpr int mostShown = 20;
    const qreal step = std::min(bar.height() + 2, bar.width() / (mostShown + 1.5));
    for (int point = 0; point < std::min(score, mostShown); ++point) {
        const int fives = point / 5;
        fillRounded(painter, at((point + fives * 0.5) * step, 0, step - 2, step - 2), step, colour::saffron,
                    QPen(colour::ink, 1.2));
    }
}

void drawStamp(QPainter& painter, const SeatScene& scene, const StampLook& stamp) {
    const QRectF& plate = scene.layout.stamp;
    const PainterState state(painter);
    popUp(painter, plate.center(), scene.before.stamp == scene.now.stamp ? 1 : scene.share);
    fillRounded(painter, plate, 8, colour::ivory, QPen(colour::ink, 1.5));
    drawText(painter, plate.adjusted(3, 0, -3, 0), stamp.word, {19, colour::pomegranate});
    drawArt(painter, MatLayout{plate, readingDirection()}(plate.width() - 28, -32, 30, 30), stamp.art);
}

} // namespace

void drawSeat(QPainter& painter, const SeatScene& scene) {
    const SeatLayout& layout = scene.layout;
    const qreal light = lightOf(scene);
    const QColor words = light > 0.5 ? colour::ink : colour::ivory;
    const QColor quietWords = light > 0.5 ? colour::ink : colour::quiet;
    if (!layout.tray.isEmpty()) {
        drawMatWithTray(painter, layout);
    } else if (layout.isOnStage && light == 0) {
        const bool isSpoiled = stampOf(scene).value_or(StampLook()).spoilsCards;
        fillRounded(painter, layout.mat, 16, isSpoiled ? colour::ink : scene.matColour.lighter(150));
    } else {
        drawMat(painter, layout.mat, layout.isOnStage ? scene.matColour.lighter(150) : scene.matColour,
                light);
    }
    drawPortrait(painter, scene, light);
    const QStringList names = layout.isOnStage ? scene.names : QStringList{scene.name};
    QRectF line(layout.name.topLeft(),
                QSizeF(layout.name.width(), layout.name.height() / static_cast<qreal>(names.size())));
    for (const QString& name : names) {
        drawText(painter, line, name,
                 {layout.isOnStage ? 21 : 24, name == names.first() ? words : quietWords,
                  layout.nameCentred ? Align::Centre : Align::Start});
        line.translate(0, line.height());
    }
    drawText(painter, layout.caption, seatCaption(scene), {17, quietWords, Align::Start});
    if (!layout.score.isEmpty()) {
        drawScoreStar(painter, layout.score, counted(scene.before.score, scene.now.score, scene.share));
    }
}

void drawSeatMarks(QPainter& painter, const SeatScene& scene) {
    if (!scene.layout.bar.isEmpty()) {
        drawScoreDots(painter, scene.layout.bar, counted(scene.before.score, scene.now.score, scene.share));
    }
    if (const auto stamp = stampOf(scene)) {
        drawStamp(painter, scene, *stamp);
    } else if (scene.isNext) {
        const QRectF& plate = scene.layout.stamp;
        fillRounded(painter, plate, plate.height() / 2, scene.matColour, QPen(colour::ivory, 1.5));
        //: Marks the player whose turn comes after this one.
        drawText(painter, plate.adjusted(6, 0, -6, 0), Tr::tr("Next"), {18, colour::ivory});
    }
}

void popUp(QPainter& painter, QPointF centre, qreal share) {
    static const QEasingCurve popping(QEasingCurve::OutBack);
    const qreal size = std::max(0.01, popping.valueForProgress(share));
    painter.translate(centre);
    painter.scale(size, size);
    painter.translate(-centre);
}

QRectF cloversPlace(const SeatLayout& layout) {
    const QRectF& face = layout.portrait;
    const qreal height = std::clamp(face.height() * 0.36, 24.0, 36.0);
    return {face.left(), face.bottom() - height * 0.8, face.width(), height};
}

QRectF stageRemarkPlace(const SeatLayout& seat, const QRectF& stage) {
    const bool startsOnTheRight = seat.portrait.center().x() > seat.mat.center().x();
    return MatLayout{stage, startsOnTheRight ? Qt::RightToLeft : Qt::LeftToRight}(
        10, -6, std::clamp(stage.width() * 0.33, 320.0, 420.0), 62);
}

void drawRemark(QPainter& painter, const SeatScene& scene, const QRectF& bubble) {
    const QRectF& face = scene.layout.portrait;
    if (scene.layout.isOnStage) { // its mat may be far below, so it shows its face again
        const MatLayout at{bubble,
                           face.center().x() > bubble.center().x() ? Qt::RightToLeft : Qt::LeftToRight};
        const qreal side = at.height();
        fillRounded(painter, bubble, side / 2, Qt::white, QPen(colour::ink, 3));
        drawArt(painter, at(3, 3, side - 6, side - 6), scene.portrait);
        drawText(painter, at(side + 4, 1, at.width() - side - 24, side - 2), scene.remark, {21, colour::ink});
        return;
    }
    QLineF toTheBubble(face.center(), bubble.center());
    toTheBubble.setLength(face.width() * 0.34);
    drawBubble(painter, bubble, toTheBubble.p2(), scene.remark);
}

void drawGesture(QPainter& painter, const SeatScene& scene, const QRectF& bubble) {
    if (scene.phone.gesture) {
        QLineF toTheBubble(scene.layout.portrait.center(), bubble.center());
        toTheBubble.setLength(scene.layout.portrait.width() * 0.26);
        drawBubble(painter, bubble, toTheBubble.p2(), {});
        drawArt(painter, grown(bubble, -7), artOf(*scene.phone.gesture));
    }
}

} // namespace gavestan
