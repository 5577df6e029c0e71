#include "ui/table/pose.h"

#include <QEasingCurve>
#include <QLineF>

#include <cmath>
#include <numbers>

namespace gavestan {
namespace {

using Poses = std::vector<Pose>;

constexpr int cardsThatShowInAStack = 4;

Poses stacked(const ZoneLayout& zone, int count) {
    Poses poses;
    for (int place = 0; place < count; ++place) {
        const int depth = count - 1 - place;
        const qreal shift = std::min(depth, cardsThatShowInAStack - 1) * zone.card.width() / 40;
        poses.push_back({zone.area.center() + QPointF(-shift, shift / 2), zone.card, zone.tilt, 1,
                         depth >= cardsThatShowInAStack});
    }
    return poses;
}

/// The top card is at the right in either language, because a card's value is in its left corner.
Poses cascaded(const ZoneLayout& zone, const std::vector<Face>& cards) {
    const qreal width = zone.card.width();
    const auto peeping = cards.empty() ? 0 : std::count_if(cards.begin(), cards.end() - 1, [](Face face) {
        return face.has_value();
    });
    const qreal edge = width / 30;
    const qreal room = zone.area.width() - width - edge * static_cast<qreal>(std::ssize(cards) - 1 - peeping);
    const qreal corner = std::min(width * 0.46, room / std::max(1.0, static_cast<qreal>(peeping)));

    Poses poses(cards.size());
    qreal x = zone.area.right() - width / 2;
    for (std::size_t place = cards.size(); place-- > 0;) {
        if (place + 1 < cards.size()) {
            x -= cards[place] ? corner : edge;
        }
        poses[place] = {{x, zone.area.center().y()}, zone.card};
    }
    return poses;
}

Poses inLine(const ZoneLayout& zone, int count, bool hasFaces, Qt::LayoutDirection direction) {
    const bool upright = zone.arrangement == Arrangement::Column;
    const qreal room = upright ? zone.area.height() : zone.area.width();
    // Cards close up until under half of each shows, and then they shrink.
    const qreal least = upright || (hasFaces && zone.showsFacesWhole) ? 1 : 0.45;
    const qreal full = upright ? zone.card.height() : zone.card.width();
    const qreal shrink = std::min(1.0, room / (full * (1 + least * (count - 1))));
    const qreal length = full * shrink;
    const qreal step = count > 1 ? std::min(zone.step, (room - length) / (count - 1)) : 0;
    const qreal first = zone.arrangement == Arrangement::Row ? (length - room) / 2 : -step * (count - 1) / 2;
    const qreal forward = direction == Qt::RightToLeft ? -1 : 1;

    Poses poses;
    for (int place = 0; place < count; ++place) {
        const qreal offset = first + place * step;
        const qreal sink =
            zone.card.height() * (1 - shrink) / 2; // shrunken figures still stand on the ground
        Pose pose{zone.area.center() + (upright ? QPointF(0, offset) : QPointF(forward * offset, sink)),
                  zone.card * shrink};
        if (zone.arrangement == Arrangement::Fan) {
            pose.angle = forward * (place - (count - 1) / 2.0) * 7;
            pose.centre.ry() += pose.angle * pose.angle / 30;
        }
        poses.push_back(pose);
    }
    return poses;
}

QEasingCurve::Type easingOf(Path path) {
    switch (path) {
    case Path::Slide: return QEasingCurve::OutCubic;
    case Path::Pounce: return QEasingCurve::OutBack;
    default: return QEasingCurve::InOutSine;
    }
}

} // namespace

Poses arrange(const ZoneLayout& zone, const std::vector<Face>& cards, Qt::LayoutDirection direction) {
    const int count = std::max(zone.places, static_cast<int>(cards.size()));
    const bool hasFaces = std::ranges::any_of(cards, [](Face face) { return face.has_value(); });
    switch (zone.arrangement) {
    case Arrangement::Stack: return stacked(zone, count);
    case Arrangement::Cascade: return cascaded(zone, cards);
    case Arrangement::OffTable:
        return Poses(cards.size(), {.centre = zone.area.center(), .size = zone.card, .opacity = 0});
    default: return count == 0 ? Poses() : inLine(zone, count, hasFaces, direction);
    }
}

Pose along(Path path, const Pose& from, const Pose& to, qreal share) {
    const qreal way = QEasingCurve(easingOf(path)).valueForProgress(share);
    const qreal distance = QLineF(from.centre, to.centre).length();
    const qreal swell = std::sin(share * std::numbers::pi);

    // Seen for most of the way, whether it is coming or going.
    const qreal fade = std::clamp(to.opacity > from.opacity ? share * 4 : share * 2 - 1, 0.0, 1.0);
    Pose pose{from.centre + (to.centre - from.centre) * way, from.size + (to.size - from.size) * way,
              std::lerp(from.angle, to.angle, way), std::lerp(from.opacity, to.opacity, fade)};
    if (path == Path::Hop) {
        pose.centre.ry() -= swell * std::min(distance * 0.6, 80.0);
    } else if (path == Path::Trot) {
        const qreal stride = std::sin(share * std::numbers::pi * 4);
        pose.centre.ry() -= std::abs(stride) * std::min(distance * 0.1, 22.0);
        pose.angle += stride * 6;
    } else {
        pose.size *= 1 + swell * std::min(distance / 2000, 0.1); // it rises in flight
    }
    return pose;
}

} // namespace gavestan
