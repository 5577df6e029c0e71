#include "ui/unexploded_cow/layout.h"

#include "ui/present/large_text.h"
#include "ui/unexploded_cow/mats.h"
#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {
namespace {

/// No pile can total more than four eights.
constexpr int highestTotal = handSize * valueOf(Card::Eight);

OwnArea ownAreaIn(const TableShape& shape) {
    if (shape.showdown) {
        return ownAreaAtShowdown(shape.direction);
    }
    return shape.seating.own.isLarge ? largeOwnArea(shape.direction) : ownArea(shape.direction);
}

/// `place` counts clockwise from the bottom.
Spread spreadAt(int place, const TableShape& shape) {
    constexpr qreal left = 44;
    constexpr qreal middle = 452;
    constexpr qreal right = 860;
    const auto frame = [&](qreal x, qreal y, qreal height) {
        return MatFrame{{x, y, 376, height}, shape.direction};
    };
    const bool isAtSide = place == 1 || place == shape.seatCount - 1;
    const qreal side = place == 1 ? left : right;

    if (place == 0) {
        OwnArea own = ownAreaIn(shape);
        if (!shape.seating.isPlayed &&
            !shape.showdown) { // there are no buttons, and the hand is there to be read
            own.spread.seat.stamp.moveCenter(own.buttons.center());
        }
        return own.spread;
    }
    switch (shape.seatCount) {
    case 2: return wideStrip({topStrip, shape.direction}, shape.showdown);
    case 3: return tallMat(frame(side, 120, 280), shape.showdown);
    case 4: return tallMat(isAtSide ? frame(side, 152, 280) : frame(middle, 92, 280), shape.showdown);
    default: break;
    }
    const qreal topLeft = shape.seatCount == 5 ? 248 : left;
    return lowMat(isAtSide ? frame(side, 274, 158) : frame(topLeft + (place - 2) * (middle - left), 92, 158),
                  shape.showdown);
}

QSizeF cardOfHeight(qreal height) {
    return {height * 5 / 7, height};
}

/// A zone that fades from sight at `place`.
ZoneLayout outOfSight(Zone zone, const QRectF& place, QSizeF card) {
    return {.zone = zone, .area = place, .card = card, .arrangement = Arrangement::OffTable};
}

ZoneLayout handOf(Seat seat, const Spread& spread, const Seating& seating) {
    const Zone zone(ZoneKind::Hand, seat);
    if (spread.hand.isEmpty()) {
        return outOfSight(zone, spread.seat.portrait, cardOfWidth(36));
    }
    const bool isOwn = seat == seating.bottom;
    const bool isOpen = !isOwn && seating.openHands.contains(seat);
    const QRectF& area = spread.hand;
    const QSizeF card = cardOfHeight(area.height());
    return {.zone = zone,
            .area = area,
            .card = card,
            .arrangement = isOwn || isOpen ? Arrangement::CentredRow : Arrangement::Fan,
            .step = isOwn || isOpen ? card.width() + 12 : card.width() * 0.42,
            .language = isOwn ? seating.own.language : std::nullopt};
}

ZoneLayout pileOf(Seat seat, const Spread& spread, const TableShape& shape) {
    const bool showdown = shape.showdown;
    const QSizeF card = cardOfHeight(spread.pile.height());
    ZoneLayout pile{.zone = Zone(ZoneKind::Pile, seat),
                    .area = spread.pile,
                    .card = card,
                    .arrangement = spread.pileLaidOut ? Arrangement::Row : Arrangement::Stack,
                    .ground = showdown ? Ground::None : Ground::Slot,
                    .step = card.width() + 8,
                    .countBadge = !spread.pileLaidOut,
                    .canSpoil = true};
    if (seat == shape.seating.bottom && shape.bottomIsPerson && !showdown) {
        pile.language = shape.seating.own.language;
        pile.caption = [](int count) { return count == 0 ? Tr::tr("Your pile") : QString(); };
        pile.captionArea = spread.pile.adjusted(8, 8, -8, -8);
        pile.catchment = QRectF(0, 0, 1280, spread.seat.mat.top() - 16);
    }
    return pile;
}

ZoneLayout pastureOf(Seat seat, const Spread& spread) {
    const Zone zone(ZoneKind::Pasture, seat);
    if (spread.pasture.isEmpty()) {
        return outOfSight(zone, spread.seat.total, {60, 54});
    }
    const qreal height = std::min(spread.pasture.height() - 6, 62.0);
    return {.zone = zone,
            .area = spread.pasture,
            .card = {height * 10 / 9, height},
            .arrangement = Arrangement::CentredRow,
            .ground = Ground::Scenery,
            .step = height + 4};
}

ZoneLayout collectedOf(Seat seat, const Spread& spread, int cowsToWin) {
    const qreal ring = std::min(spread.collected.height(), spread.collected.width() / cowsToWin - 1);
    return {.zone = Zone(ZoneKind::Collected, seat),
            .area = spread.collected,
            .card = {ring, ring},
            .arrangement = Arrangement::CentredRow,
            .ground = Ground::Rings,
            .step = ring + 6,
            .places = cowsToWin};
}

/// Where the deck, the used pile and the bag lie, and what stands with them.
struct Middle {
    QRectF deck;
    QRectF deckCaption;
    QRectF used;
    QRectF usedCaption;
    QRectF bag;
    QRectF unseen;
    QRectF note;
};

/// The piles side by side, `height` high, with their captions and then the unseen cards beneath them.
Middle openMiddle(const MatFrame& at, qreal top, qreal height, qreal gap) {
    const qreal width = cardOfHeight(height).width();
    const qreal foot = top + height;
    return {.deck = at(62 - width / 2, top, width, height),
            .deckCaption = at(0, foot + 2, 124, 26),
            .used = at(196 - width / 2, top, width, height),
            .usedCaption = at(126, foot + 2, 140, 26),
            .bag = at(278, foot - 84, 84, 84),
            .unseen = at(0, foot + 30 + gap, 376, 62),
            .note = at(0, top + height / 2, 376, 60)};
}

Middle middleOf(const TableShape& shape) {
    const MatFrame at{{452, 0, 376, 0}, shape.direction};
    switch (shape.seatCount) {
    case 2: return openMiddle(at, 246, 100, 0);
    case 3: return openMiddle(at, 150, 126, 18);
    case 4: // the top mat leaves only a strip
        return {.deck = at(0, 381, 40, 56),
                .deckCaption = at(46, 394, 124, 30),
                .used = at(176, 381, 40, 56),
                .usedCaption = at(222, 394, 102, 30),
                .bag = at(324, 382, 54, 54),
                .unseen = QRectF(44, 74, 376, 62),
                .note = at(0, 390, 376, 50)};
    default: return openMiddle(at, 262, 84, 0);
    }
}

void addMiddle(TableLayout& layout, const TableShape& shape) {
    const Middle middle = middleOf(shape);
    ZoneLayout bag = outOfSight(Zone(ZoneKind::Bag), middle.bag, {40, 36});
    if (shape.showdown) {
        layout.zones.push_back(outOfSight(Zone(ZoneKind::Deck), middle.deck, middle.deck.size()));
        layout.zones.push_back(outOfSight(Zone(ZoneKind::Used), middle.used, middle.used.size()));
        layout.zones.push_back(bag);
        layout.note = middle.note;
        return;
    }
    layout.zones.push_back({.zone = Zone(ZoneKind::Deck),
                            .area = middle.deck,
                            .card = middle.deck.size(),
                            .ground = Ground::Slot,
                            .caption = [](int count) { return Tr::tr("Deck: %1").arg(digits(count)); },
                            .captionArea = middle.deckCaption});
    layout.zones.push_back({.zone = Zone(ZoneKind::Used),
                            .area = middle.used,
                            .card = middle.used.size(),
                            .ground = Ground::Slot,
                            .browsable = shape.memoryAids,
                            .caption = [](int count) { return Tr::tr("Used: %1").arg(digits(count)); },
                            .captionArea = middle.usedCaption});
    bag.ground = Ground::Picture;
    layout.zones.push_back(bag);
    if (shape.memoryAids) {
        layout.unseen = middle.unseen;
    }
}

void addOwnArea(TableLayout& layout, const TableShape& shape) {
    const OwnArea own = ownAreaIn(shape);
    const QRectF& mat = own.spread.seat.mat;
    layout.handover = own.handover;
    if (shape.memoryAids && !shape.showdown) {
        layout.ownTotal = own.total;
        layout.ownBar = barUnder(mat, mat, mat.width() - 24);
    }
    const int choices = shape.seating.choosing == Choosing::WholePile ? 2 : 3;
    const int count = shape.showdown ? 1 : choices;
    const qreal step = own.buttons.height() / count;
    for (int button = 0; button < count; ++button) {
        layout.buttons.emplace_back(own.buttons.left(), own.buttons.top() + button * step,
                                    own.buttons.width(), step - 2);
    }
    if (shape.seating.hasLargeReader) {
        makeRoomForLargePrompt(layout, shape.seatCount, mat.top() - (shape.showdown ? 10 : 16));
    }
}

} // namespace

TableLayout layoutOf(const TableShape& shape) {
    TableLayout layout;
    addMiddle(layout, shape);
    int place = 0;
    for (const Seat seat : allSeats(shape.seatCount, shape.seating.bottom)) {
        Spread spread = spreadAt(place++, shape);
        if (seat != shape.seating.bottom && shape.seating.openHands.contains(seat) && !shape.showdown) {
            spread.hand = spread.open.hand;
            spread.pile = spread.open.pile;
            spread.seat.stamp = spread.open.stamp;
            spread.pileLaidOut = true;
        }
        const QRectF& mat = spread.seat.mat;
        spread.seat.mostPoints = highestTotal;
        if (shape.showdown) { // every bar is as long, so that they can be compared
            spread.seat.bar = barUnder(mat.width() > 500 ? spread.pile : mat, mat, 352);
        } else {
            spread.seat.total = {};
        }
        layout.seats[seat] = spread.seat;
        layout.zones.push_back(pastureOf(seat, spread));
        layout.zones.push_back(collectedOf(seat, spread, rulesFrom(shape.options).cowsToWin));
        layout.zones.push_back(handOf(seat, spread, shape.seating));
        layout.zones.push_back(pileOf(seat, spread, shape));
    }
    addOwnArea(layout, shape);
    return layout;
}

} // namespace gavestan::unexploded_cow
