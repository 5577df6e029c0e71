#include "ui/screens/home/home_scene.h"

#include "core/game/random.h"
#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"

#include <QPainterPath>

namespace gavestan {
namespace {

void drawSky(QPainter& painter, const QRectF& sky) {
    QLinearGradient dusk(sky.topLeft(), sky.bottomLeft());
    dusk.setStops({{0, nightSky},
                   {0.55, QColor(0x5B, 0x48, 0x8C)},
                   {0.85, QColor(0xC4, 0x82, 0x7E)},
                   {1, QColor(0xEE, 0xA8, 0x66)}});
    painter.fillRect(sky, dusk);
    Random random{7}; // the same stars every evening
    for (int stars = qRound(sky.width() * sky.height() / 11000); stars > 0; --stars) {
        const QPointF place(random.below(qRound(sky.width())),
                            sky.top() + 8 + random.below(qRound(sky.height() * 0.5)));
        fillPolygon(painter, star(place, 3 + random.below(4), 4, 0.35), colour::ivory);
    }
    QPainterPath moon;
    QPainterPath shadow;
    moon.addEllipse(QPointF(sky.right() - 150, sky.top() + 32), 24, 24);
    shadow.addEllipse(QPointF(sky.right() - 138, sky.top() + 22), 21, 21);
    painter.fillPath(moon.subtracted(shadow), QColor(0xFC, 0xE7, 0xA8));
    drawArt(painter,
            {sky.center().x() - std::max(640.0, sky.width() / 2), sky.bottom() - 110,
             std::max(1280.0, sky.width()), 110},
            "home-hills");
}

void tile(QPainter& painter, const QRectF& area, const QString& art, QSizeF size) {
    const QTransform toDevice = painter.deviceTransform();
    const QPixmap pixmap = artPixmap(art, pixelSize(painter, size));
    const PainterState state(painter);
    painter.setWorldTransform(toDevice.inverted() * painter.worldTransform());
    painter.drawTiledPixmap(toDevice.mapRect(area).toAlignedRect(), pixmap);
}

void drawTileWork(QPainter& painter, const QRectF& band) {
    fillRounded(painter, band, 2, colour::turquoise, QPen(colour::ink, 3));
    const int count = qRound(band.width() / 20);
    for (int number = 0; number < count; ++number) {
        fillPolygon(
            painter,
            star({band.left() + (number + 0.5) * band.width() / count, band.center().y()}, 5.5, 4, 0.45),
            colour::ivory);
    }
}

void drawName(QPainter& painter, const QRectF& room) {
    if (isOutOfSight(painter, grown(room, 24))) {
        return;
    }
    QPainterPath name;
    name.setFillRule(Qt::WindingFill); // joined letters overlap
    name.addText({}, designFont(80), Tr::tr("Gavestan"));
    const QRectF ink = name.boundingRect();
    const qreal scale = std::min(room.width() / ink.width(), room.height() / ink.height());

    const PainterState state(painter);
    painter.translate(room.center());
    painter.scale(scale, scale);
    painter.translate(-ink.center());
    const QPen outline(colour::ink, 12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.strokePath(name.translated(0, 5), outline);
    painter.strokePath(name, outline);
    painter.fillPath(name, colour::saffron);
}

/// Stands a picture on `floor`, with its middle `across` from the door's.
void stand(QPainter& painter, const HomeScene& scene, const QString& art, QSizeF size, qreal across,
           qreal floor) {
    drawArt(painter,
            {QPointF(scene.door.center().x() + across - size.width() / 2, floor - size.height()), size}, art);
}

} // namespace

HomeScene HomeScene::on(const QRectF& frame) {
    QRectF rest = frame;
    const QRectF carpet = takeBottom(rest, isPortrait(frame) ? 260 : 140, 0);
    const bool hasTwoStoreys = isPortrait(frame) && frame.width() < 1000;
    const qreal scale =
        hasTwoStoreys
            ? std::min(rest.height() / 980, frame.width() / 744)
            : std::min({rest.height() / 556, frame.width() / (frame.width() < 1200 ? 1040 : 1230), 1.4});
    const QSizeF door = QSizeF(380, 412) * scale;
    const qreal beside = hasTwoStoreys ? 8 : door.width() / 2 + 20;
    const qreal width = std::min(344 * scale, frame.width() / 2 - beside - (hasTwoStoreys ? 8 : 24));
    const QSizeF side(width, width * 352 / 344);
    const qreal gap = hasTwoStoreys ? 0 : std::min(26.0, (frame.width() / 2 - beside - width) / 2);
    const qreal floor = carpet.top() - (hasTwoStoreys ? side.height() + 34 : 0);
    return {frame,
            {QPointF(frame.center().x() - door.width() / 2, floor - door.height()), door},
            {QPointF(frame.center().x() - beside - gap - width, carpet.top() - side.height()), side},
            carpet,
            scale};
}

void drawHomeScene(QPainter& painter, const HomeScene& scene) {
    const auto& [frame, door, sideDoor, carpet, scale] = scene;
    const qreal wallTop = std::min(door.top() + 70 * scale, sideDoor.top() - 38);
    drawSky(painter, {frame.topLeft(), QPointF(frame.right(), wallTop)});

    const qreal gate = door.width() / 2 + 20;
    const qreal side = frame.width() / 2 - gate;
    const QSizeF cow = QSizeF(106, 120) * std::min(1.2, side / 120);
    for (const qreal way : {-1.0, 1.0}) {
        if (side > 260) {
            stand(painter, scene, "cypress", {50, 92}, way * (gate + side * 0.86), wallTop);
            stand(painter, scene, "cypress", {36, 66}, way * (gate + side * 0.86 - 48), wallTop);
        }
        stand(painter, scene, way < 0 ? "figure-bull" : "figure-golden-cow", cow,
              way * (gate + cow.width() * 0.62), wallTop);
    }
    if (side > 400) {
        stand(painter, scene, "figure-cow", cow * 0.78, gate + cow.width() * 1.55, wallTop);
    }
    tile(painter, {QPointF(frame.left(), wallTop), carpet.topRight()}, "home-wall", {96, 48});
    drawTileWork(painter, {frame.left() - 4, wallTop, frame.width() + 8, 17});
    fillRounded(painter, door.adjusted(-20, -18, 20, 4), 0, QColor(0xF0, 0xC9, 0x92), QPen(colour::ink, 3));
    drawTileWork(painter, {door.left() - 30, door.top() - 34, door.width() + 60, 18});
    if (door.bottom() < sideDoor.top()) {
        drawTileWork(painter, {frame.left() - 4, door.bottom(), frame.width() + 8, 17});
    }
    if (const qreal spare = sideDoor.left() - frame.left(); spare > 130) {
        for (const qreal way : {-1.0, 1.0}) {
            stand(painter, scene, "cypress", {118, 217}, way * (frame.width() / 2 - spare / 2),
                  carpet.top() + 2);
        }
    }

    const qreal nameHeight = std::min(130.0, door.top() - frame.top() - 62);
    drawName(painter, {door.left() + 20, door.top() - 52 - nameHeight, door.width() - 40, nameHeight});

    tile(painter, carpet, "carpet-madder", {480, 360});
    tile(painter, {carpet.topLeft(), QSizeF(carpet.width(), 19)}, "carpet-border", {40, 20});
}

} // namespace gavestan
