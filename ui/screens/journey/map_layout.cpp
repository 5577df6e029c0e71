#include "ui/screens/journey/map_layout.h"

#include "ui/present/design_space.h"

#include <cmath>

namespace gavestan {
namespace {

constexpr qreal rowHeight = 312;
/// From the top of a row to the middle of its road.
constexpr qreal roadDepth = 250;
constexpr qreal roadsEnd = 1;

/// How far along its row each stop lies, from 0 to 1.
std::vector<qreal> spacing(int count, int current) {
    std::vector<qreal> places{0};
    for (int stop = 1; stop < count; ++stop) {
        places.push_back(places.back() + (stop == current || stop == current + 1 ? 1.35 : 1));
    }
    const qreal length = places.back();
    std::ranges::transform(places, places.begin(), [length](qreal place) { return place / length; });
    return places;
}

/// One crossing of the map by the road.
struct Row {
    qreal top;
    qreal left;
    qreal right;
    bool runsBack;

    QPointF onTheRoad(qreal share) const {
        return {std::lerp(left, right, runsBack ? 1 - share : share), top + roadDepth};
    }

    QRectF pictureOf(int place, int placeCount) const {
        const qreal width = (right - left + 44) / placeCount;
        const qreal x = left - 30 + width * (runsBack ? placeCount - 1 - place : place);
        return middleOf({x, top + 4, width, 202}, {276, 202});
    }
};

/// A smooth curve through the first `count` points, which bends for the rest as if it went on.
QPainterPath curveThrough(const std::vector<QPointF>& points, std::size_t count) {
    const auto handleAt = [&](std::size_t point, qreal length) {
        QLineF heading(points[point == 0 ? 0 : point - 1], points[std::min(point + 1, points.size() - 1)]);
        heading.setLength(std::min(length / 3, 28.0));
        return heading.p2() - heading.p1();
    };
    QPainterPath path(points.front());
    for (std::size_t point = 1; point < count; ++point) {
        const qreal length = QLineF(points[point - 1], points[point]).length();
        path.cubicTo(points[point - 1] + handleAt(point - 1, length), points[point] - handleAt(point, length),
                     points[point]);
    }
    return path;
}

/// Only an upright map has `foxsBand`. On the way home the company stands where the fox was.
void placeButtons(MapLayout& map, Road road, const QRectF& area, const QRectF& foxsBand) {
    const QSizeF faces(road == Road::Home ? 232 : 124, 116);
    if (!foxsBand.isEmpty()) {
        map.traveller = {{area.left() + 10, foxsBand.top() + 50}, faces};
        map.signpost = {area.right() - 196, foxsBand.top() + 50, 136, 116};
        return;
    }
    map.traveller = {road == Road::Home ? QPointF(area.left() + 6, map.stops.back().y() - 146)
                                        : map.land.topRight() + QPointF(-128, 6),
                     faces};
    map.signpost = {map.land.left() + 4, map.land.top() + 6, 136, 116};
}

} // namespace

/// It is laid out from Gilan, and the way home is then turned round.
MapLayout MapLayout::on(const QRectF& frame, Road road, int current) {
    const bool isHomeward = road == Road::Home;
    const int placeCount = static_cast<int>(placesOn(road).size());
    const int stopCount = static_cast<int>(stopsOn(road).size());
    const int stopsEach = stopCount / placeCount;
    const int fromGilan = isHomeward ? stopCount - 1 - current : current;
    MapLayout map;
    map.land = frame.adjusted(20, 20, -20, -20);
    const bool isUpright = frame.width() < frame.height();
    const int perRow = isUpright ? 2 : 3;
    const int rows = placeCount / perRow;
    QRectF area = middleOf(map.land, {1640, map.land.height()});
    const QRectF foxsBand = isUpright ? takeBottom(area, 250, 0) : QRectF();
    const qreal gap = (area.height() - rows * rowHeight) / (rows + 1);

    const qreal foxsRoom = isHomeward ? 290 : 236;
    qreal barnsRoom = isHomeward ? 134 : 0; // only the first row has it
    std::vector<QPointF> bends{{map.land.left() + roadsEnd, area.top() + gap + roadDepth}};
    for (int index = 0; index < rows; ++index) {
        const bool isLast = index + 1 == rows;
        const bool meetsTheFox = !isUpright && isLast;
        const Row row{.top = area.top() + gap + index * (rowHeight + gap),
                      .left = area.left() + (meetsTheFox ? foxsRoom : 62) + std::exchange(barnsRoom, 0),
                      .right = area.right() - 84,
                      .runsBack = index % 2 == 1};
        const std::vector<qreal> shares = spacing(perRow * stopsEach, fromGilan - index * perRow * stopsEach);
        for (int stop = 0; stop < std::ssize(shares); ++stop) {
            const qreal dip = 9.0 * (1 - std::abs(stop % stopsEach - stopsEach / 2));
            map.stops.push_back(row.onTheRoad(shares[static_cast<std::size_t>(stop)]) + QPointF(0, dip));
            bends.push_back(map.stops.back());
        }
        for (int place = 0; place < perRow; ++place) {
            map.places.push_back(row.pictureOf(place, perRow));
        }
        const qreal turn = row.runsBack ? area.left() + 24 : area.right() - 28;
        const qreal drop = isLast ? 170 : rowHeight + gap - 64;
        if (!meetsTheFox) {
            bends.emplace_back(turn, row.top + roadDepth + 56);
            bends.emplace_back(turn, row.top + roadDepth + drop);
        }
    }

    const qreal floor = isUpright ? foxsBand.bottom() - 34 : map.stops.back().y();
    map.goal = isUpright ? QRectF(area.center().x() - 90, floor - 190, 180, 214)
                         : QRectF(area.left() + 4, floor - 212, 192, 228);
    bends.emplace_back(map.goal.center().x() + (isUpright ? 200 : 0), floor);
    bends.emplace_back(map.land.left() + roadsEnd, floor);
    map.sun = middleOf(
        QRectF(map.places[0].topRight(), map.places[1].topLeft() + QPointF(0, 84)).adjusted(-40, 0, 40, 0),
        {80, 80});
    placeButtons(map, road, area, foxsBand);
    if (isHomeward) {
        map.goal = QRectF(area.left() + 6, bends.front().y() - 124, 140, 124);
        std::ranges::reverse(bends);
        std::ranges::reverse(map.stops);
        std::ranges::reverse(map.places);
    }
    const auto walkedTo =
        current < stopCount ? std::ranges::find(bends, map.stops.at(current)) + 1 : bends.end();
    map.road = curveThrough(bends, bends.size());
    map.walked = curveThrough(bends, walkedTo - bends.begin());
    return map;
}

QRectF mapFrame(QSize window) {
    const QRectF frame = screenFrame(window);
    const qreal scale = isPortrait(frame) && frame.width() < frame.height()
                            ? std::max(1.0, 800 / frame.width())
                            : std::max(1.0, designSize.width() / frame.width());
    return {frame.topLeft(), frame.size() * scale};
}

} // namespace gavestan
