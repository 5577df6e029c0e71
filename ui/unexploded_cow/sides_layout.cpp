#include "ui/unexploded_cow/sides_layout.h"

#include "core/unexploded_cow/rules/position.h"
#include "ui/unexploded_cow/zones.h"

namespace gavestan::unexploded_cow {
namespace {

/// Round the mats of a side, and between them.
constexpr qreal rim = 7;

int rowsFor(const Seats& seats, const TableShape& shape) {
    return isPortrait(shape.frame) ? (seats.size() + 1) / 2 : 1;
}

/// A lone mat does not stretch across the whole table.
std::vector<QRectF> matsIn(const QRectF& panel, const Seats& seats, const TableShape& shape) {
    const int rows = rowsFor(seats, shape);
    const int columns = (seats.size() + rows - 1) / rows;
    const MatLayout at{panel, shape.direction};
    const QSizeF size(std::min(620.0, (at.width() - rim) / columns - rim), (at.height() - rim) / rows - rim);
    std::vector<QRectF> mats;
    for (int place = 0; place < seats.size(); ++place) {
        const auto [row, column] = std::div(place, columns);
        const int inRow = std::min(columns, seats.size() - row * columns);
        const qreal start = (at.width() + rim - inRow * (size.width() + rim)) / 2;
        mats.push_back(at(start + column * (size.width() + rim), rim + row * (size.height() + rim),
                          size.width(), size.height()));
    }
    return mats;
}

/// The banner, the pasture, and the cows that have reached the track.
void addStrip(SideLayout& side, MatZones& keeper, const MatLayout& at, int cows) {
    const qreal height = at.height() - 2 * rim + 4;
    const qreal name = at.width() > 560 ? 128 : 0;
    const qreal start = 62 + name;
    const qreal track = std::min(46.0 * cows + 4, (at.width() - start - 54) * 0.58);
    side.banner = at(12, rim - 2, 42, height);
    side.name = at(60, 0, name, at.height());
    side.goal = at(at.width() - 50, at.height() / 2 - 17, 40, 34);
    keeper.pasture = at(start, rim - 2, at.width() - start - track - 62, height);
    keeper.collected = middleOf(at(at.width() - track - 54, 0, track, at.height()), {track, 44});
}

void addSide(TableLayout& layout, Side side, const QRectF& panel, const QRectF& strip,
             const TableShape& shape) {
    const bool isNear = side == shape.sides[shape.facing.viewer()];
    const QRectF bridge(strip.left(), panel.center().y(), strip.width(), 1);
    SideLayout& shown =
        layout.sides.emplace_back(SideLayout{.side = side, .panels = {panel, strip | bridge}, .banner = {}});
    const Seats seats = shape.sides.seatsOn(side);
    const std::vector<QRectF> mats = matsIn(panel, seats, shape);
    for (auto mat = mats.begin(); const Seat seat : seats) {
        const MatLayout at{*mat++, shape.direction};
        MatZones zones = isNear ? partnersMat(at) : rivalsMat(at, shape.facing.openHands.contains(seat));
        if (seat == seats.front()) {
            addStrip(shown, zones, {strip, shape.direction},
                     cowsForASide(seats.size(), shape.seatCount - seats.size()));
        }
        ZoneLayout& pile = addSeat(layout, seat, zones, shape);
        pile.arrangement = Arrangement::Row; // which leaves the mat's end to its stamp
        if (isNear) {
            pile.showsFacesWhole = false;
            pile.catchment = shape.frame;
            side == shape.sides[shape.facing.bottom] ? pile.catchment.setBottom(panel.top())
                                                     : pile.catchment.setTop(panel.bottom());
            pile.ground = shape.showsReadouts ? Ground::None : Ground::Slot; // the sum draws its own
            layout.meter |= shape.showsReadouts ? zones.pile | zones.seat.meter : QRectF();
        }
    }
}

/// The unseen cards, and beyond them the buttons. Upright, those have a row each.
void addFoot(TableLayout& layout, QRectF& area, const TableShape& shape) {
    const bool isUpright = isPortrait(shape.frame);
    const MatLayout row{takeBottom(area, isUpright ? 76 : 62, 6), shape.direction};
    const qreal width = isUpright ? row.width() : std::min(row.width() * 0.62, 680.0);
    const MatLayout buttons{row(row.width() - width, 0, width, row.height() + 4), shape.direction};
    layout.buttons = {buttons(0, 0, width * 0.39, buttons.height()),
                      buttons(width * 0.74, 0, width * 0.26, buttons.height())};
    layout.tickBox = middleOf(buttons(width * 0.39 + 2, 0, width * 0.35 - 4, row.height()), {width, 54});
    const QRectF unseen =
        isUpright ? takeBottom(area, 76, 6)
                  : row(0, 0, row.width() - (shape.facing.isPlayed ? width + 8 : 0), row.height());
    layout.tally = shape.showsReadouts ? middleOf(unseen, {700, unseen.height()}) : QRectF();
}

} // namespace

TableLayout layoutInSides(const TableShape& shape) {
    const bool isUpright = isPortrait(shape.frame);
    // The side whose turn it is gets the room for its cards, but neither changes ends.
    const Side near = shape.sides[shape.facing.viewer()];
    const bool isAbove = near != shape.sides[shape.facing.bottom];
    const auto takeFar = isAbove ? takeBottom : takeTop;
    TableLayout layout;
    QRectF area = playArea(shape.frame).adjusted(0, -6, 0, 4);
    layout.week = takeWeek(area, shape, 620);
    layout.marksWhoIsNext = true;
    addFoot(layout, area, shape);
    layout.prompt = takeBottom(area, shape.facing.hasLargeReader || isUpright ? 92 : 54, 6);
    addStacksBesideThePrompt(layout, shape);
    layout.zones.push_back(outOfSight(Zone(ZoneKind::Bag), middleOf(area, {110, 110}), {40, 36}));

    const qreal spare = std::clamp((area.height() - 380) / 200, 0.0, 1.0);
    const QRectF far =
        takeFar(area, (78 + 40 * spare) * rowsFor(shape.sides.seatsOn(otherThan(near)), shape), 3);
    const qreal height = 52 + 22 * spare;
    const MatLayout strips{takeFar(area, isUpright ? 2 * height + 6 : height, 3), shape.direction};
    const qreal width = isUpright ? strips.width() : strips.width() / 2 - 3;
    const qreal nudge = isUpright ? 0 : 3; // each strip keeps clear of the other side's panel
    const QRectF upper = strips(strips.width() - width, -nudge, width, height);
    const QRectF lower = strips(0, strips.height() - height + nudge, width, height);
    addSide(layout, otherThan(near), far, isAbove ? lower : upper, shape);
    addSide(layout, near, area, isAbove ? upper : lower, shape);
    layout.meterDirection = shape.direction;
    layout.handover = middleOf(area, {980, 260});
    return layout;
}

void addLanesOfSides(TableLayout& layout, QRectF lanes, const TableShape& shape) {
    // The banner and the cows stand at the end of the lanes or, upright, over them.
    const qreal heading = isPortrait(shape.frame) ? 48 : 0;
    const qreal column = isPortrait(shape.frame) ? 4 : 130;
    const qreal height = (lanes.height() - 16 - 2 * heading) / shape.seatCount;
    const Side near = shape.sides[shape.facing.bottom];
    for (const Side side : {near, otherThan(near)}) {
        const Seats seats = shape.sides.seatsOn(side);
        const MatLayout panel{takeTop(lanes, heading + height * seats.size() + 4, 8), shape.direction};
        const MatLayout goal{
            middleOf(panel(panel.width() - column, 2, column, panel.height() - 4), {column - 8, 120}),
            shape.direction};
        const QRectF banner =
            heading > 0 ? panel(12, 4, 36, 44) : goal(0, 0, goal.width(), goal.height() - 40);
        const QRectF cows = heading > 0 ? panel(panel.width() - 220, 7, 210, 38)
                                        : goal(0, goal.height() - 38, goal.width(), 38);
        layout.sides.push_back({.side = side, .panels = {panel.mat}, .banner = banner});
        for (qreal top = heading + 4; const Seat seat : seats) {
            const QRectF mat = panel(4, top, panel.width() - column - 4, height - 4);
            // A wide lane keeps its end free for a seat's cows, which is where the side's are.
            MatZones zones =
                lane({heading > 0 ? mat : panel(4, top, panel.width() - 4, height - 4), shape.direction});
            zones.seat.mat = mat;
            zones.collected = cows;
            addSeat(layout, seat, zones, shape);
            top += height;
        }
    }
}

} // namespace gavestan::unexploded_cow
