#include "ui/table/seat_painter.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/phrase.h"
#include "ui/present/player_wording.h"
#include "ui/table/tally_bar.h"

#include <QEasingCurve>
#include <QPainterPath>

#include <cmath>

namespace gavestan {
namespace {

constexpr int remarkSize = 22;
constexpr qreal bubbleTail = 20;

qreal lightOf(const SeatScene& scene) {
    return std::lerp(scene.before.lit ? 1.0 : 0.0, scene.now.lit ? 1.0 : 0.0, scene.lightShare);
}

int counted(int from, int to, qreal share) {
    return qRound(std::lerp(from, to, share));
}

/// Scales what is drawn next about `centre`, so that a new thing pops up.
void popUp(QPainter& painter, QPointF centre, qreal share) {
    static const QEasingCurve popping(QEasingCurve::OutBack);
    const qreal size = std::max(0.01, popping.valueForProgress(share));
    painter.translate(centre);
    painter.scale(size, size);
    painter.translate(-centre);
}

void drawPortrait(QPainter& painter, const SeatScene& scene, qreal light) {
    const QRectF& face = scene.layout.portrait;
    const qreal side = face.width();
    if (light > 0) {
        fillPolygon(painter,
                    star(face.center() + QPointF(0, side / 40), side * (0.46 + 0.14 * light), 16, 0.82),
                    colour::saffron, 2);
    }
    drawArt(painter, face, scene.portrait);
    if (const auto stamp = stampOf(scene); stamp && !stamp->artOverPortrait.isEmpty()) {
        drawArt(painter, face, stamp->artOverPortrait);
    }
    const qreal inward = face.center().x() < scene.layout.mat.center().x() ? 1 : -1;
    if (scene.isPerson && scene.bot) {
        drawArt(painter, squareAround(face.center() + QPointF(inward * -0.3, 0.32) * side, side * 0.52),
                "choice-bot");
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
        drawArt(painter, squareAround(face.center() + QPointF(inward * 0.4, 0.34) * side, side * 0.46),
                scene.skin->leaderArt());
    }
}

void drawTotal(QPainter& painter, const SeatScene& scene, int total) {
    const QRectF& place = scene.layout.total;
    const qreal side = place.width();
    const StampLook stamp = stampOf(scene).value_or(StampLook());
    const bool isOnArt = stamp.backing == StampLook::Backing::Art;
    if (stamp.backing != StampLook::Backing::Disc) {
        const PainterState state(painter);
        const QRectF reach(place.center() - QPointF(0.9, 0.78) * side, QSizeF(1.8, 1.5) * side);
        const QPixmap art =
            isOnArt ? artPixmap(stamp.backingArt, pixelSize(painter, reach.size())) : QPixmap();
        popUp(painter, place.center(), scene.before.stamp == scene.now.stamp ? 1 : scene.share);
        if (isOnArt) {
            drawSharp(painter, reach, art);
        } else {
            fillPolygon(painter, star(place.center(), side * 0.6, 16, 0.84), colour::saffron, 3);
        }
    } else {
        fillRounded(painter, grown(place, -side * 0.04), side / 2, colour::ivory, QPen(colour::ink, 3));
    }
    drawNumber(painter, place.center(), counted(scene.before.total.value_or(0), total, scene.share),
               side * 0.56, isOnArt ? colour::ivory : colour::ink);
}

void drawStamp(QPainter& painter, const SeatScene& scene, const StampLook& stamp) {
    const QRectF& place = scene.layout.stamp;
    const QRectF plate = place.translated(-place.center());

    const PainterState state(painter);
    popUp(painter, place.center(), scene.before.stamp == scene.now.stamp ? 1 : scene.share);
    painter.translate(place.center());
    painter.rotate(stamp.tilt);
    fillRounded(painter, plate, 8, stamp.fill, QPen(colour::ink, 2.5));
    const MatFrame at{plate, readingDirection()};
    drawArt(painter, at(-14, plate.height() / 2 - 20, 40, 40), stamp.art);
    drawText(painter, at(28, 0, plate.width() - 32, plate.height()), stamp.word, {23, stamp.ink});
}

} // namespace

std::optional<StampLook> stampOf(const SeatScene& scene) {
    return scene.skin != nullptr && scene.now.stamp ? std::optional(scene.skin->stamp(*scene.now.stamp))
                                                    : std::nullopt;
}

QString seatCaption(const SeatScene& scene) {
    if (!scene.bot) {
        return {};
    }
    return scene.isPerson ? Tr::tr("A bot is playing") : levelTitle(*scene.bot);
}

void drawSeat(QPainter& painter, const SeatScene& scene) {
    const SeatLayout& layout = scene.layout;
    const qreal light = lightOf(scene);
    const QColor words = light > 0.5 ? colour::ink : colour::ivory;
    const QColor quietWords = light > 0.5 ? colour::ink : colour::quiet;
    drawMat(painter, layout.mat, scene.matColour, light);
    drawPortrait(painter, scene, light);
    drawText(painter, layout.name, scene.name,
             {25, words, layout.nameCentred ? Align::Centre : Align::Start});
    drawText(painter, layout.caption, seatCaption(scene), {18, quietWords, Align::Start});
    if (!layout.score.isEmpty()) {
        const qreal side = layout.score.width();
        fillPolygon(painter, star(layout.score.center(), side / 2, 8, 0.82), colour::saffron, 2.5);
        drawNumber(painter, layout.score.center(), counted(scene.before.score, scene.now.score, scene.share),
                   side * 0.52, colour::ink);
        drawTallyBar(painter, layout.bar,
                     {std::lerp(scene.before.score, scene.now.score, scene.share), layout.mostPoints});
        drawText(painter, layout.scoreCaption, Tr::tr("Points"), {19, quietWords});
    }
}

void drawSeatMarks(QPainter& painter, const SeatScene& scene) {
    if (scene.now.total && !scene.layout.total.isEmpty()) {
        TallyBar bar{std::lerp(scene.before.total.value_or(0), *scene.now.total, scene.share),
                     scene.layout.mostPoints};
        if (scene.now.limit) {
            bar.limits = {*scene.now.limit};
            bar.limitArt = scene.skin->limitArt();
        }
        drawTallyBar(painter, scene.layout.bar, bar);
        drawTotal(painter, scene, *scene.now.total);
    }
    if (const auto stamp = stampOf(scene)) {
        drawStamp(painter, scene, *stamp);
    }
}

QRectF bubblePlace(const SeatLayout& layout, const QString& remark) {
    const qreal width = std::min(textWidth(remark, remarkSize), 200.0) + 36 + bubbleTail;
    const bool toTheRight = layout.portrait.center().x() < layout.mat.center().x();
    return {toTheRight ? layout.portrait.right() - 8 : layout.portrait.left() + 8 - width,
            layout.portrait.center().y() - 28, width, 54};
}

void drawBubble(QPainter& painter, const SeatLayout& layout, const QString& remark) {
    const QRectF place = grown(bubblePlace(layout, remark), -2);
    const bool toTheRight = place.center().x() > layout.portrait.center().x();
    const QRectF body = place.adjusted(toTheRight ? bubbleTail : 0, 0, toTheRight ? 0 : -bubbleTail, 0);
    const qreal root = toTheRight ? body.left() + 12 : body.right() - 12;
    const qreal y = body.center().y();

    QPainterPath balloon;
    balloon.addRoundedRect(body, 20, 20);
    QPainterPath tail;
    tail.addPolygon(
        QPolygonF{{root, y - 10}, {toTheRight ? place.left() : place.right(), y + 10}, {root, y + 12}});
    painter.setPen(QPen(colour::ink, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour::ivory);
    painter.drawPath(balloon.united(tail));
    drawText(painter, body.adjusted(12, 2, -12, -2), remark, {remarkSize, colour::ink});
}

} // namespace gavestan
