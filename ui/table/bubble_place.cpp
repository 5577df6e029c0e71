#include "ui/table/bubble_place.h"

#include "ui/kit/shapes.h"

#include <QLineF>

namespace gavestan {
namespace {

constexpr qreal never = 10'000;
constexpr qreal hardly = 100;

/// Something on the table, and what it costs to cover one pixel of it.
struct Obstacle {
    QRectF place;
    qreal cost = 0;
};

std::vector<Obstacle> obstaclesOn(const TableLayout& table) {
    std::vector<Obstacle> obstacles{{table.prompt, never},    {table.guidance, 2}, {table.tickBox, never},
                                    {table.handover, hardly}, {table.tally, 4},    {table.meter, 4},
                                    {table.week, 30},         {table.desk, 4}};
    for (const QRectF& button : table.buttons) {
        obstacles.push_back({button, never});
    }
    for (const Seat seat : allSeats(mostSeats)) {
        const SeatLayout& layout = table.seats[seat];
        obstacles.insert(obstacles.end(),
                         {{layout.name, never}, {layout.portrait, hardly}, {layout.score, hardly}});
    }
    for (const SideLayout& side : table.sides) {
        obstacles.push_back({side.banner | side.name, 8});
    }
    for (const ZoneLayout& zone : table.zones) {
        if (zone.arrangement != Arrangement::OffTable) {
            obstacles.push_back({zone.area, zone.ground == Ground::Scenery ? 1.0 : 20.0});
        }
    }
    return obstacles;
}

qreal areaOf(const QRectF& rect) {
    return rect.width() * rect.height();
}

} // namespace

QRectF bubblePlace(const TableLayout& table, Seat speaker, QSizeF size, const QRectF& frame, Note note) {
    const qreal step = note == Note::Bubble ? 10 : 36;
    constexpr int steps = 26;
    const qreal costOfAStrayPixel = note == Note::Bubble ? 300 : 30;
    const std::vector<Obstacle> obstacles = obstaclesOn(table);
    const QPointF face = table.seats[speaker].portrait.center();

    QRectF best;
    qreal least = std::numeric_limits<qreal>::max();
    for (int down = -steps; down <= steps; ++down) {
        for (int across = -steps; across <= steps; ++across) {
            QRectF bubble({}, size);
            bubble.moveCenter(face + QPointF(across, down) * step);
            const QPointF nearest(std::clamp(face.x(), bubble.left(), bubble.right()),
                                  std::clamp(face.y(), bubble.top(), bubble.bottom()));
            const QRectF tail = grown(QRectF(face, nearest).normalized(), 6);
            qreal cost = grown(frame, -8).contains(bubble)
                             ? QLineF(face, nearest).length() * costOfAStrayPixel
                             : least;
            for (auto obstacle = obstacles.begin(); obstacle != obstacles.end() && cost < least; ++obstacle) {
                const bool mindsTheTail =
                    note == Note::Bubble && obstacle->cost >= hardly && !obstacle->place.contains(face);
                cost += obstacle->cost * (areaOf(obstacle->place & bubble) +
                                          (mindsTheTail ? areaOf(obstacle->place & tail) : 0));
            }
            if (cost < least) {
                least = cost;
                best = bubble;
            }
        }
    }
    return best;
}

} // namespace gavestan
