#include "ui/unexploded_cow/zones.h"

#include "core/unexploded_cow/rules/rules.h"
#include "ui/words/current_language.h"

namespace gavestan::unexploded_cow {
namespace {

bool isNear(Seat seat, const TableShape& shape) {
    return shape.sides.empty() ? shape.facing.isInFront(seat)
                               : shape.sides.areTogether(seat, shape.facing.viewer());
}

ZoneLayout handOf(Seat seat, const MatZones& zones, const TableShape& shape) {
    const TableFacing& facing = shape.facing;
    const Zone zone(ZoneKind::Hand, seat);
    if (zones.hand.isEmpty()) {
        return outOfSight(zone, zones.seat.portrait, cardOfWidth(36));
    }
    const bool isOwn = facing.isInFront(seat);
    const bool isRead = isNear(seat, shape) || facing.openHands.contains(seat);
    const QSizeF card = cardOfHeight(zones.hand.height());
    return {.zone = zone,
            .area = zones.hand,
            .card = card,
            .arrangement = isRead ? Arrangement::CentredRow : Arrangement::Fan,
            .step = card.width() * (isRead ? 1.12 : 0.3),
            .language = isOwn ? facing.own.language : std::nullopt,
            .role = ZoneRole::Hand};
}

ZoneLayout pastureOf(Seat seat, const MatZones& zones) {
    const Zone zone(ZoneKind::Pasture, seat);
    if (zones.pasture.isEmpty()) {
        return outOfSight(zone, zones.collected, {40, 36});
    }
    const qreal height = std::min({zones.pasture.height() - 10, zones.pasture.width() * 0.47, 84.0});
    return {.zone = zone,
            .area = zones.pasture,
            .card = {height * 10 / 9, height},
            .arrangement = Arrangement::CentredRow,
            .ground = Ground::Scenery,
            .step = height + 8,
            .role = ZoneRole::Reserve};
}

ZoneLayout collectedOf(Seat seat, const MatZones& zones, const TableShape& shape) {
    const int cowsToWin = rulesFrom(shape.options, {.sides = shape.sides}).cowsNeededBy(seat);
    const qreal ring = std::min(zones.collected.height(), zones.collected.width() / cowsToWin - 1);
    return {.zone = Zone(ZoneKind::Collected, seat),
            .area = zones.collected,
            .card = {ring, ring},
            .arrangement = Arrangement::CentredRow,
            .ground = shape.sides.empty() ? Ground::Rings : Ground::Track,
            .step = ring + 6,
            .places = cowsToWin,
            .role = ZoneRole::Tokens};
}

} // namespace

ZoneLayout outOfSight(Zone zone, const QRectF& place, QSizeF card) {
    return {.zone = zone, .area = place, .card = card, .arrangement = Arrangement::OffTable};
}

ZoneLayout& addSeat(TableLayout& layout, Seat seat, const MatZones& zones, const TableShape& shape) {
    layout.seats[seat] = zones.seat;
    if (shape.sides.keeperFor(seat) == seat) {
        layout.zones.push_back(pastureOf(seat, zones));
        layout.zones.push_back(collectedOf(seat, zones, shape));
    }
    layout.zones.push_back(handOf(seat, zones, shape));
    const QSizeF card = cardOfHeight(zones.pile.height());
    return layout.zones.emplace_back(
        ZoneLayout{.zone = Zone(ZoneKind::Pile, seat),
                   .area = zones.pile,
                   .card = card,
                   .arrangement = shape.isOnStage ? Arrangement::Row : Arrangement::CentredRow,
                   .ground = shape.isOnStage ? Ground::None : Ground::Slot,
                   .step = card.width() + 5,
                   .faceDown = shape.facing.isPlayed && !shape.facing.showsPiles && !shape.isOnStage &&
                               !isNear(seat, shape),
                   .showsFacesWhole = !shape.facing.isInFront(seat),
                   .canSpoil = true,
                   .language = shape.isOnStage ? shape.languages[seat] : std::nullopt});
}

void addStack(TableLayout& layout, ZoneKind kind, const QRectF& card, const QRectF& caption,
              const TableShape& shape) {
    const bool isDeck = kind == ZoneKind::Deck;
    const QChar between = caption.top() < card.bottom() ? u' ' : u'\n';
    layout.zones.push_back({.zone = Zone(kind),
                            .area = card,
                            .card = card.size(),
                            .ground = Ground::Slot,
                            .browsable = !isDeck && shape.showsReadouts,
                            .caption =
                                [isDeck, between](int count) {
                                    return (isDeck ? Tr::tr("Deck") : Tr::tr("Used")) + between +
                                           (count == 0 ? QStringLiteral("–") : digits(count));
                                },
                            .captionArea = caption,
                            .role = ZoneRole::Minor});
}

void addStacksBesideThePrompt(TableLayout& layout, const TableShape& shape) {
    const MatLayout row{middleOf(layout.prompt, {layout.prompt.width(), 52}), shape.direction};
    for (const auto& [kind, start] :
         {std::pair(ZoneKind::Deck, 4.0), std::pair(ZoneKind::Used, row.width() - 104)}) {
        addStack(layout, kind, row(start, 1, 36, 50), row(start + 42, 2, 62, 48), shape);
    }
    layout.prompt.adjust(110, 0, -110, 0);
}

} // namespace gavestan::unexploded_cow
