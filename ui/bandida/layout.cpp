#include "ui/bandida/layout.h"

#include "ui/bandida/mats.h"
#include "ui/bandida/pieces.h"

namespace gavestan::bandida {
namespace {

/// Where a seat sits, and where its tray opens.
struct Place {
    QRectF mat;
    Qt::LayoutDirection direction = Qt::LeftToRight;
    QRectF tray{};
};

struct Places {
    /// Clockwise from the bottom.
    std::vector<Place> seats;
    /// The caption and the unseen cards take these, or whichever of them a tray leaves free.
    QRectF left;
    QRectF right;
    QRectF middle;
};

Qt::LayoutDirection opposite(Qt::LayoutDirection direction) {
    return direction == Qt::RightToLeft ? Qt::LeftToRight : Qt::RightToLeft;
}

QRectF leftOf(const QRectF& row, qreal width) {
    return {row.topLeft(), QSizeF(width, row.height())};
}

QRectF rightOf(const QRectF& row, qreal width) {
    return leftOf(row, width).translated(row.width() - width, 0);
}

QRectF topOf(QRectF area, qreal height) {
    return takeTop(area, std::min(height, area.height()));
}

QRectF bottomOf(QRectF area, qreal height) {
    return takeBottom(area, std::min(height, area.height()));
}

constexpr qreal highestTray = 290;

/// The two own opposite corners, so their buttons never share a place.
Places placesForTwo(QRectF area, const TableShape& shape) {
    const bool isUpright = isPortrait(shape.frame);
    const qreal height =
        isUpright ? 200 : std::clamp(area.height() * 0.245, shape.hasWeather ? 122.0 : 144.0, 190.0);
    const QRectF top = takeTop(area, height);
    const QRectF bottom = takeBottom(area, height);
    const qreal share = shape.hasWeather || shape.facing.hasLargeReader ? 0.32 : 0.27;
    const qreal width = isUpright ? area.width() * 0.46
                                  : std::clamp(area.width() * share, shape.hasWeather ? 340.0 : 300.0, 380.0);
    const MatLayout at{area, shape.direction};
    const qreal tray = isUpright ? area.height() * 0.32 : highestTray;
    const QRectF near = bottomOf(at(0, 0, width, area.height()), tray);
    const QRectF far = topOf(at(area.width() - width, 0, width, area.height()), tray);
    const bool startsLeft = shape.direction == Qt::LeftToRight;
    return {{{bottom, shape.direction, near}, {top, opposite(shape.direction), far}},
            startsLeft ? near : far,
            startsLeft ? far : near,
            isUpright ? area.adjusted(0, tray + 4, 0, -tray - 4)
                      : area.adjusted(width + designGap, 0, -width - designGap, 0)};
}

qreal sideSeatsWidth(const QRectF& area, const TableShape& shape) {
    if (isPortrait(shape.frame)) {
        return (area.width() - designGap) / 2;
    }
    return std::min(area.width() * (shape.hasWeather && shape.seatCount < 4 ? 0.32 : 0.28), 420.0);
}

/// A side seat's tray opens under its mat. The bottom seat borrows that place from a bot, or else opens
/// beside the cow.
Places placesForMore(QRectF area, const TableShape& shape) {
    const Seats order = allSeats(shape.seatCount, shape.facing.bottom);
    const auto isPerson = [&](int place) { return shape.people.contains(order[place]); };
    const bool isUpright = isPortrait(shape.frame);
    const qreal topHeight = shape.hasWeather ? 120 : 132;
    const bool hasTop = shape.seatCount == 4;
    const bool leftIsFree = !isPerson(1);
    const bool rightIsFree = !isPerson(shape.seatCount - 1);
    const bool noSideIsFree = !leftIsFree && !rightIsFree;

    const QRectF bottom = takeBottom(
        area, isUpright ? 150 : std::clamp(area.height() * 0.23, shape.hasWeather ? 120.0 : 138.0, 190.0));
    const qreal width = sideSeatsWidth(area, shape);

    QRectF centre = isUpright ? area : area.adjusted(width + designGap, 0, -width - designGap, 0);
    const QRectF top = hasTop ? takeTop(centre, isUpright ? 150 : topHeight) : QRectF();
    const qreal lowTray = shape.facing.hasLargeReader ? 280 : 210;
    QRectF ownRow;
    if (isUpright) {
        area = centre;
        ownRow = noSideIsFree ? takeBottom(area, lowTray - 20) : QRectF();
        centre = takeTop(area, area.height() * 0.34);
    }
    const qreal tray = std::min(highestTray, area.height() * (shape.facing.hasLargeReader ? 0.58 : 0.45));
    const QRectF trays = takeBottom(area, tray);
    area = bottomOf(area, 340);

    Places places{{}, leftOf(trays, width), rightOf(trays, width), centre};
    const qreal narrow = std::min(300.0, centre.width() * 0.52);
    const QRectF besideTheCow = MatLayout{centre, shape.direction}(0, 0, narrow, centre.height());
    QRectF own =
        leftIsFree && (shape.direction == Qt::LeftToRight || !rightIsFree) ? places.left : places.right;
    const bool ownIsInTheMiddle = noSideIsFree && !isUpright;
    if (noSideIsFree) {
        own = isUpright ? middleOf(ownRow, {width, ownRow.height()}) : bottomOf(besideTheCow, lowTray);
    }
    if (ownIsInTheMiddle || (hasTop && isPerson(2))) {
        places.middle =
            MatLayout{centre, shape.direction}(narrow + 8, 0, centre.width() - narrow - 8, centre.height());
    }

    places.seats = {{bottom, shape.direction, own}, {leftOf(area, width), shape.direction, places.left}};
    if (hasTop) {
        places.seats.push_back({top, shape.direction, topOf(besideTheCow, lowTray)});
    }
    places.seats.push_back({rightOf(area, width), shape.direction, places.right});
    return places;
}

void addSeatZones(TableLayout& layout, Seat seat, const MatZones& zones, const TableShape& shape) {
    const bool memoryAids = shape.showsReadouts || shape.facing.openHands.contains(seat);
    const qreal lasso = shape.sides.empty() ? zones.lassos.width() : zones.lassos.height();
    const qreal figure = std::min(zones.ranch.height() - 12, 130.0);
    layout.zones.push_back({.zone = Zone(ZoneKind::Pile, seat),
                            .area = zones.pile,
                            .card = zones.hideout.size(),
                            .arrangement = Arrangement::Cascade,
                            .ground = Ground::Slot,
                            .countBadge = true,
                            .faceDown = !memoryAids});
    layout.zones.push_back({.zone = Zone(ZoneKind::Hideout, seat),
                            .area = zones.hideout,
                            .card = zones.hideout.size(),
                            .ground = Ground::Slot,
                            .role = ZoneRole::Minor});
    if (shape.sides.keeperFor(seat) != seat) {
        return;
    }
    const Arrangement line = shape.sides.empty() ? Arrangement::Column : Arrangement::Row;
    layout.zones.push_back({.zone = Zone(ZoneKind::Lassos, seat),
                            .area = zones.lassos,
                            .card = {lasso, lasso},
                            .arrangement = memoryAids ? line : Arrangement::OffTable,
                            .step = lasso + 4,
                            .role = ZoneRole::Tokens});
    layout.zones.push_back({.zone = Zone(ZoneKind::Ranch, seat),
                            .area = zones.ranch,
                            .card = {figure * 180 / 204, figure},
                            .arrangement = Arrangement::Row,
                            .ground = Ground::Scenery,
                            .step = figure * 0.92,
                            .role = ZoneRole::Minor});
}

/// The bandit lands beside the cow or, with less room, further over it.
void addCow(TableLayout& layout, const QRectF& room) {
    const QSizeF size = cardOfWidth(std::min({224.0, (room.height() - 20) / 1.4, room.width() * 0.7}));
    const QSizeF small = size * 0.66;
    const QRectF both =
        middleOf(room.adjusted(6, 0, -10, 0), {size.width() + small.width() * 0.8, size.height()});
    const QRectF cow(
        std::min(room.center().x() - size.width() / 2, both.right() - size.width() - small.width() * 0.3),
        both.top(), size.width(), size.height());
    const QRectF bandit(std::min(cow.right() - small.width() * 0.2, room.right() - small.width() - 8),
                        cow.bottom() - small.height() - 6, small.width(), small.height());
    layout.zones.push_back({.zone = Zone(ZoneKind::SetAside),
                            .area = cow,
                            .card = cardOfWidth(60),
                            .arrangement = Arrangement::OffTable});
    layout.zones.push_back(
        {.zone = Zone(ZoneKind::Deck), .area = cow, .card = size * 0.7, .role = ZoneRole::Minor});
    layout.zones.push_back({.zone = Zone(ZoneKind::RunAway),
                            .area = cow.translated(room.width() / 2, 0),
                            .card = QSizeF(180, 204) * size.width() / 260,
                            .arrangement = Arrangement::OffTable});
    layout.zones.push_back({.zone = Zone(ZoneKind::TurnedUp), .area = cow, .card = size, .tilt = -3});
    layout.zones.push_back({.zone = Zone(ZoneKind::OnTheCow), .area = bandit, .card = small, .tilt = 10});
}

/// The words, the buttons and the unseen cards gather round whoever was asked last.
void addQuestion(TableLayout& layout, const Places& places, const QRectF& tray, const TableShape& shape) {
    const bool trayIsRight = tray == places.right;
    const QRectF other = trayIsRight || (tray != places.left && shape.direction == Qt::RightToLeft)
                             ? places.left
                             : places.right;
    const QRectF near = other == places.left ? places.right : places.left;
    layout.tally = middleOf(other, {other.width(), 180});
    layout.guidance = other.adjusted(0, 5, 0, -5);
    layout.prompt = near;
    layout.promptLook = PromptLook::Plate;

    if (shape.asking != Asking::Nobody) {
        QRectF inside = (shape.asking == Asking::APerson ? tray : near).adjusted(10, 0, -10, -6);
        const qreal height = shape.facing.hasLargeReader ? 0 : inside.height(); // the question needs the room
        const QRectF second = takeBottom(inside, std::clamp(height * 0.25, 56.0, 72.0), 0);
        layout.buttons = {takeBottom(inside, std::clamp(height * 0.32, 64.0, 92.0), 2), second};
        layout.prompt = inside;
    }
    if (shape.asking == Asking::APerson) {
        layout.seats[shape.asked].tray = tray;
        layout.promptLook = PromptLook::Question;
    }
    if (!shape.showsReadouts) {
        layout.tally = {};
    }
}

/// The partners sit at its ends, and what they share lies between them or, upright, behind them.
void addSide(TableLayout& layout, Side side, const QRectF& panel, qreal matWidth, const TableShape& shape) {
    const bool isNear = side == shape.sides[shape.facing.bottom];
    QRectF mats = panel.adjusted(7, 7, -7, -7);
    QRectF shared = mats.adjusted(matWidth + 8, -3, -matWidth - 8, 0);
    if (isPortrait(shape.frame)) {
        const qreal height = mats.height() - 122;
        shared = isNear ? takeBottom(mats, height, 6) : takeTop(mats, height, 6);
    }
    const MatLayout at{shared, shape.direction};
    const qreal row = std::clamp(at.height() * 0.4, 46.0, 60.0);
    const qreal name = at.width() > 500 ? 170 : 0;
    layout.sides.push_back({.side = side,
                            .panels = {panel},
                            .banner = at(0, 1, row * 0.75, row - 2),
                            .name = at(row * 0.75 + 8, 0, name, row)});

    const Seats seats = shape.sides.seatsOn(side);
    const MatLayout ends{mats, shape.direction};
    for (const Seat seat : seats) {
        MatZones zones = partnersMat(
            {ends(seat == seats.front() ? 0 : ends.width() - matWidth, 0, matWidth, ends.height()),
             shape.direction});
        if (seat == seats.front()) {
            const qreal start = row * 0.75 + 16 + name;
            zones.lassos = at(start, row / 2 - 20, at.width() - start - row - 8, 40);
            zones.ranch = at(0, row + 2, at.width(), at.height() - row - 2);
            zones.seat.score = at(at.width() - row, 0, row, row);
            zones.seat.bar = zones.ranch.adjusted(8, 4, -8, 14 - zones.ranch.height());
        }
        layout.seats[seat] = zones.seat;
        addSeatZones(layout, seat, zones, shape);
    }
}

/// The sides face each other, and each seat's tray opens towards the middle.
void addSides(TableLayout& layout, QRectF area, const TableShape& shape) {
    const bool isUpright = isPortrait(shape.frame);
    const qreal height = isUpright ? 256 : std::clamp(area.height() * 0.255, 132.0, 190.0);
    const qreal width = isUpright ? area.width() / 2 - 11 : std::clamp(area.width() * 0.28, 290.0, 380.0);
    const Side near = shape.sides[shape.facing.bottom];
    addSide(layout, otherThan(near), takeTop(area, height, 8), width, shape);
    addSide(layout, near, takeBottom(area, height, 8), width, shape);

    area.adjust(7, 0, -7, 0);
    const qreal uprightTray = shape.facing.hasLargeReader ? 230 : 186;
    const qreal tray = isUpright ? uprightTray : highestTray;
    const QRectF trays = (shape.sides[shape.asked] == near ? bottomOf : topOf)(area, tray);
    const Places places{{},
                        leftOf(trays, width),
                        rightOf(trays, width),
                        isUpright ? area.adjusted(0, tray, 0, -tray)
                                  : area.adjusted(width + designGap, 0, -width - designGap, 0)};
    addCow(layout, places.middle);
    addQuestion(layout, places,
                layout.seats[shape.asked].mat.center().x() < area.center().x() ? places.left : places.right,
                shape);
}

} // namespace

TableLayout layoutOf(const TableShape& shape) {
    TableLayout layout;
    QRectF area = playArea(shape.frame);
    if (!shape.sides.empty()) {
        layout.week = takeWeek(area, shape, 536);
        addSides(layout, area, shape);
        return layout;
    }
    layout.week = takeWeek(area, shape, shape.seatCount == 2 ? 520 : 536);
    const Places places = (shape.seatCount == 2 ? placesForTwo : placesForMore)(area, shape);
    QRectF tray;
    for (auto place = places.seats.begin();
         const Seat seat : allSeats(shape.seatCount, shape.facing.bottom)) {
        const MatZones zones = spreadOn({place->mat, place->direction});
        layout.seats[seat] = zones.seat;
        addSeatZones(layout, seat, zones, shape);
        tray = seat == shape.asked ? place->tray : tray;
        ++place;
    }
    addCow(layout, places.middle);
    addQuestion(layout, places, tray, shape);
    return layout;
}

} // namespace gavestan::bandida
