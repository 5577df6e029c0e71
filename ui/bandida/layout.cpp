#include "ui/bandida/layout.h"

#include "ui/bandida/pieces.h"
#include "ui/present/large_text.h"

namespace gavestan::bandida {
namespace {

/// A mat, and where its zones lie.
struct Spread {
    SeatLayout seat;
    QRectF pile;
    QRectF hideout;
    QRectF lassos;
    QRectF ranch;
};

Spread ownStrip(const MatFrame& at) {
    return {.seat = {.mat = at.mat,
                     .portrait = at(20, 4, 100, 100),
                     .name = at(6, 118, 128, 40),
                     .nameCentred = true,
                     .score = at(138, 26, 82, 82),
                     .scoreCaption = at(138, 112, 82, 28)},
            .pile = at(236, 28, 170, 106),
            .hideout = at(422, 28, 76, 106),
            .lassos = at(506, 12, 46, 138),
            .ranch = at(838, 18, 338, 126)};
}

Spread wideStrip(const MatFrame& at) {
    return {.seat = {.mat = at.mat,
                     .portrait = at(18, 18, 100, 100),
                     .name = at(130, 26, 200, 52),
                     .caption = at(130, 78, 200, 28),
                     .score = at(338, 30, 80, 80)},
            .pile = at(428, 18, 200, 104),
            .hideout = at(646, 18, 74, 104),
            .lassos = at(732, 8, 42, 124),
            .ranch = at(796, 12, 380, 116)};
}

Spread narrowStrip(const MatFrame& at) {
    return {.seat = {.mat = at.mat,
                     .portrait = at(8, -10, 84, 84),
                     .name = at(104, 8, 128, 44),
                     .score = at(18, 76, 60, 60)},
            .pile = at(92, 60, 86, 66),
            .hideout = at(190, 60, 47, 66),
            .lassos = at(240, 6, 130, 38),
            .ranch = at(246, 48, 184, 82)};
}

Spread tallMat(const MatFrame& at) {
    return {.seat = {.mat = at.mat,
                     .portrait = at(8, -12, 100, 100),
                     .name = at(124, 6, 132, 46),
                     .caption = at(124, 50, 132, 26),
                     .score = at(260, 10, 72, 72)},
            .pile = at(20, 96, 160, 95),
            .hideout = at(202, 96, 68, 95),
            .lassos = at(282, 88, 46, 110),
            .ranch = at(12, 204, 320, 114)};
}

/// `place` counts clockwise from the bottom.
Spread spreadAt(int place, const TableShape& shape) {
    const auto frame = [&](const QRectF& mat) { return MatFrame{mat, shape.direction}; };
    if (place == 0) {
        return ownStrip(frame(bottomStrip));
    }
    if (shape.seatCount == 2) {
        return wideStrip(frame(topStrip));
    }
    if (shape.seatCount == 4 && place == 2) {
        return narrowStrip(frame({420, 92, 440, 140}));
    }
    return tallMat(frame({place == 1 ? 44.0 : 892.0, 96, 344, 330}));
}

void addSeatZones(TableLayout& layout, Seat seat, const Spread& spread, const TableShape& shape) {
    const bool memoryAids = shape.memoryAids || shape.seating.openHands.contains(seat);
    const qreal lasso = std::min(spread.lassos.width(), spread.lassos.height());
    const Arrangement lassoLine = spread.lassos.width() > lasso ? Arrangement::Row : Arrangement::Column;
    const qreal figure = spread.ranch.height() - 8;
    layout.zones.push_back({.zone = Zone(ZoneKind::Pile, seat),
                            .area = spread.pile,
                            .card = spread.hideout.size(),
                            .arrangement = Arrangement::Cascade,
                            .ground = Ground::Slot,
                            .countBadge = true,
                            .faceDown = !memoryAids});
    layout.zones.push_back({.zone = Zone(ZoneKind::Hideout, seat),
                            .area = spread.hideout,
                            .card = spread.hideout.size(),
                            .ground = Ground::Slot});
    layout.zones.push_back({.zone = Zone(ZoneKind::Lassos, seat),
                            .area = spread.lassos,
                            .card = {lasso, lasso},
                            .arrangement = memoryAids ? lassoLine : Arrangement::OffTable,
                            .step = lasso + 4});
    layout.zones.push_back({.zone = Zone(ZoneKind::Ranch, seat),
                            .area = spread.ranch,
                            .card = {figure * 180 / 204, figure},
                            .arrangement = Arrangement::Row,
                            .ground = Ground::Scenery,
                            .step = figure * 0.92});
}

void addMiddle(TableLayout& layout, const TableShape& shape) {
    const bool roomy = shape.seatCount == 3;
    const QRectF cow = roomy ? QRectF(528, 100, 224, 314) : QRectF(572, 249, 136, 190);
    const QRectF bandit = roomy ? QRectF(736, 176, 126, 176) : QRectF(696, 268, 90, 126);
    layout.zones.push_back({.zone = Zone(ZoneKind::SetAside),
                            .area = cow,
                            .card = cardOfWidth(60),
                            .arrangement = Arrangement::OffTable});
    layout.zones.push_back({.zone = Zone(ZoneKind::Deck), .area = cow, .card = cardOfWidth(110)});
    layout.zones.push_back({.zone = Zone(ZoneKind::TurnedUp), .area = cow, .card = cow.size(), .tilt = -3});
    layout.zones.push_back(
        {.zone = Zone(ZoneKind::OnTheCow), .area = bandit, .card = bandit.size(), .tilt = 10});
    if (shape.memoryAids) {
        layout.unseen = roomy ? QRectF(400, 330, 114, 90) : QRectF(412, 290, 138, 100);
    }
}

} // namespace

TableLayout layoutOf(const TableShape& shape) {
    TableLayout layout;
    int place = 0;
    for (const Seat seat : allSeats(shape.seatCount, shape.seating.bottom)) {
        const Spread spread = spreadAt(place++, shape);
        layout.seats[seat] = spread.seat;
        layout.seats[seat].bar =
            barUnder(spread.seat.mat.width() > 500 ? spread.ranch : spread.seat.mat, spread.seat.mat, 300);
        layout.seats[seat].mostPoints = shape.seatCount == 2 ? 18 : 15;
        addSeatZones(layout, seat, spread, shape);
    }
    addMiddle(layout, shape);
    const MatFrame strip{bottomStrip, shape.direction};
    layout.buttons = {strip(566, 10, 258, 70), strip(566, 84, 258, 70)};
    if (shape.seating.hasLargeReader) {
        makeRoomForLargePrompt(layout, shape.seatCount, bottomStrip.top() - 10);
    }
    return layout;
}

} // namespace gavestan::bandida
