#include "ui/screens/journey/map_painter.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/weather_wording.h"

namespace gavestan {
namespace {

void drawRoad(QPainter& painter, const QPainterPath& road, const QColor& fill, const QColor& edge) {
    painter.strokePath(road, QPen(edge, 38, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(road, QPen(fill, 32, Qt::SolidLine, Qt::RoundCap));
}

void drawPlace(QPainter& painter, const QRectF& box, const Place& place, const Trail& trail) {
    const MatLayout at{box, readingDirection()};
    const bool isOpen = trail.hasReached(place.stops.front());
    const auto draw = isOpen ? drawArt : drawPaleArt;
    draw(painter, fitted(box, place.art), place.art);
    if (place.weather) {
        draw(painter, at(at.width() - 70, 4, 72, 72), artOf(*place.weather));
    }
    draw(painter, at(-6, 132, 66, 66),
         portraitArt(portraitOf(place.host), trail.hasFinished(place) ? Mood::Glad : Mood::Calm));
    if (!isOpen) {
        drawArt(painter, squareAround(box.center() + QPointF(0, 42), 56), "lock");
    }
    const QRectF plate = middleOf(at(0, 174, at.width(), 32),
                                  {std::clamp(textWidth(place.name(), 21) + 36, 104.0, 160.0), 32});
    fillRounded(painter, plate, 16, isOpen ? colour::ivory : QColor(0xF1, 0xE7, 0xD2),
                QPen(isOpen ? colour::ink : colour::quietInk, 2.5));
    drawText(painter, plate.adjusted(8, 0, -8, 0), place.name(),
             {21, isOpen ? colour::ink : colour::quietInk});
}

void drawStopAhead(QPainter& painter, QPointF centre, const Stop& stop, const Trail& trail) {
    if (!trail.hasReached(placeOf(stop).stops.front())) {
        fillRounded(painter, squareAround(centre, 22), 11, QColor(0xDD, 0xC4, 0x98),
                    QPen(QColor(0xA5, 0x86, 0x58), 2.5));
    } else if (stop.puzzle) {
        drawPaleArt(painter, squareAround(centre, 46), "stop-puzzle");
    } else {
        fillRounded(painter, squareAround(centre, 42), 21, colour::ivory, QPen(colour::quietInk, 2.5));
        drawNumber(painter, centre, stop.ordinal, 22, colour::quietInk);
    }
}

void drawGoal(QPainter& painter, const QRectF& box, const Trail& trail) {
    const bool isReached = trail.nextStop() == nullptr;
    const MatLayout at{box, readingDirection()};
    if (trail.road() == Road::Home) {
        drawArt(painter, box, "barn");
        drawArtWithin(painter, isReached ? at(50, 46, 96, 108) : at(94, 66, 54, 54),
                      isReached ? "figure-golden-cow" : portraitArt(Portrait::Fox));
    } else if (isReached) {
        drawArtWithin(painter, box, "figure-golden-cow");
    } else {
        drawFacing(painter, box, "fox-with-golden-cow",
                   at.direction == Qt::RightToLeft ? Qt::LeftToRight : Qt::RightToLeft);
    }
}

} // namespace

void drawMap(QPainter& painter, const MapLayout& map, const Trail& trail) {
    const bool isMirrored = readingDirection() == Qt::RightToLeft;
    const QTransform mirror =
        isMirrored ? QTransform(-1, 0, 0, 1, map.land.left() + map.land.right(), 0) : QTransform();
    const PainterState state(painter);
    painter.setClipRect(map.land);
    drawFacing(painter, map.land, "journey-land", readingDirection());
    if (trail.road() == Road::AfterTheFox) { // on the way home each place has its own sky
        drawArt(painter, mirror.mapRect(map.sun), "journey-sun");
    }
    drawRoad(painter, mirror.map(map.road), QColor(0xF8, 0xEC, 0xC9), QColor(0xB9, 0x9A, 0x68));
    drawRoad(painter, mirror.map(map.walked), QColor(0xFC, 0xD6, 0x74), colour::ink);
    QPen dots(colour::wood, 5, Qt::CustomDashLine, Qt::RoundCap);
    dots.setDashPattern({0.01, 2.8});
    painter.strokePath(mirror.map(map.walked), dots);

    for (auto box = map.places.begin(); const Place& place : placesOn(trail.road())) {
        drawPlace(painter, mirror.mapRect(*box++), place, trail);
    }
    for (auto centre = map.stops.begin(); const Stop* stop : stopsOn(trail.road())) {
        const QPointF point = mirror.map(*centre++);
        if (!trail.hasReached(*stop)) {
            drawStopAhead(painter, point, *stop, trail);
        }
    }
    drawGoal(painter, mirror.mapRect(map.goal), trail);
}

} // namespace gavestan
