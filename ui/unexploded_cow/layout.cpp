#include "ui/unexploded_cow/layout.h"

#include "core/unexploded_cow/rules/rules.h"
#include "ui/unexploded_cow/mats.h"
#include "ui/unexploded_cow/pieces.h"
#include "ui/unexploded_cow/sides_layout.h"
#include "ui/unexploded_cow/zones.h"

namespace gavestan::unexploded_cow {
namespace {

TableLayout showdownLayout(const TableShape& shape) {
    TableLayout layout;
    QRectF area = playArea(shape.frame).adjusted(0, -4, 0, 2);
    const qreal captionHeight = shape.facing.hasLargeReader ? 100 : 80;
    if (isPortrait(shape.frame)) {
        layout.buttons = {middleOf(takeBottom(area, 96), {360, 96})};
        layout.prompt = takeBottom(area, captionHeight + 50);
    } else {
        const MatLayout foot{takeBottom(area, captionHeight, 10), shape.direction};
        const qreal button = shape.facing.isPlayed ? 280 : 0;
        layout.buttons = {foot(foot.width() - button, 0, button, foot.height() + 2)};
        layout.prompt = foot(0, 0, foot.width() - button - 12, foot.height());
    }
    layout.promptLook = PromptLook::Caption;
    layout.stage = area;

    const QRectF room = area.adjusted(8, 58, -8, -4);
    const qreal height = std::min(room.height() / shape.seatCount, isPortrait(shape.frame) ? 200.0 : 150.0);
    QRectF lanes = middleOf(room, {room.width(), height * shape.seatCount});
    for (const ZoneKind kind : {ZoneKind::Deck, ZoneKind::Used, ZoneKind::Bag}) {
        layout.zones.push_back(outOfSight(Zone(kind), area, cardOfWidth(50)));
    }
    if (!shape.sides.empty()) {
        addLanesOfSides(layout, lanes, shape);
        return layout;
    }
    for (const Seat seat : allSeats(shape.seatCount, shape.facing.bottom)) {
        addSeat(layout, seat, lane({takeTop(lanes, height - 4, 4), shape.direction}), shape);
    }
    return layout;
}

/// The room for the other seats, clockwise from the bottom, and for what lies in the middle.
struct Places {
    std::vector<QRectF> mats;
    QRectF middle;
};

/// Two rows of three. A mat with a free place above it grows into it. `seatCount` includes the place in
/// front, so it is 7 for six seats round a desk, and they leave no middle.
Places placesAcross(QRectF area, int seatCount) {
    area = middleOf(area, {area.width(), 2 * 232 + designGap});
    const qreal width =
        area.width() < 1140 ? (area.width() - 2 * designGap) / 3 : std::min(440.0, (area.width() - 528) / 2);
    const qreal height = (area.height() - designGap) / 2;
    const MatLayout at{area};
    const qreal right = area.width() - width;
    const QRectF centre = at(width + designGap, 0, right - width - designGap * 2, area.height());
    const QRectF top =
        middleOf({centre.topLeft(), QSizeF(centre.width(), height)}, {seatCount >= 6 ? width : 460, height});
    const QRectF underTop = centre.adjusted(0, height + designGap, 0, 0);
    const QRectF lowLeft = at(0, height + designGap, width, height);
    const QRectF lowRight = lowLeft.translated(right, 0);
    const QRectF highLeft = at(0, 0, width, height);
    const QRectF highRight = highLeft.translated(right, 0);
    switch (seatCount) {
    case 2: return {{top}, underTop};
    case 3: return {{lowLeft | highLeft, lowRight | highRight}, centre};
    case 4: return {{lowLeft | highLeft, top, lowRight | highRight}, underTop};
    case 5: return {{lowLeft, highLeft, highRight, lowRight}, centre};
    case 6: return {{lowLeft, highLeft, top, highRight, lowRight}, underTop};
    default:
        return {{top.translated(0, height + designGap), lowLeft, highLeft, top, highRight, lowRight}, {}};
    }
}

/// Pairs of mats over the middle, with an odd one at the very top.
Places placesUpright(QRectF area, int seatCount) {
    const int pairs = (seatCount - 1) / 2;
    const int rows = seatCount / 2;
    Places places{{}, takeBottom(area, std::min(160.0, area.height() / (rows + 1) - 8))};
    const qreal height = std::min(320.0, (area.height() + designGap) / rows - designGap);
    area = middleOf(area, {area.width(), (height + designGap) * rows - designGap});
    const qreal width = (area.width() - designGap) / 2;
    if (rows > pairs) {
        places.mats.push_back(middleOf(takeTop(area, height), {seatCount == 2 ? 460 : width, height}));
    }
    for (int pair = 0; pair < pairs; ++pair) {
        const MatLayout row{takeTop(area, height)};
        places.mats.insert(places.mats.begin(), row(0, 0, width, height));
        places.mats.push_back(row(width + designGap, 0, width, height));
    }
    return places;
}

/// The deck and the used pile flank the unseen cards or, where there is no room, the prompt.
void addMiddle(TableLayout& layout, const QRectF& room, const TableShape& shape) {
    const MatLayout at{middleOf(room, {540, 160}), shape.direction};
    QRectF unseen = at.mat;
    if (at.width() >= 480) {
        const QSizeF card = cardOfHeight(std::min(84.0, at.height() - 58));
        const qreal top = (at.height() - card.height() - 52) / 2;
        for (const auto& [kind, start] :
             {std::pair(ZoneKind::Deck, 0.0), std::pair(ZoneKind::Used, at.width() - 74)}) {
            addStack(layout, kind, at(start + 37 - card.width() / 2, top, card.width(), card.height()),
                     at(start, top + card.height() + 4, 74, 48), shape);
        }
        unseen.adjust(78, 0, -78, 0);
    } else {
        addStacksBesideThePrompt(layout, shape);
    }
    layout.zones.push_back(outOfSight(Zone(ZoneKind::Bag),
                                      middleOf(room.isEmpty() ? shape.frame : at.mat, {110, 110}), {40, 36}));
    layout.tally |= shape.showsReadouts ? unseen : QRectF();
}

/// The hand, and beyond it the buttons.
QRectF addHandRow(TableLayout& layout, const MatLayout& at, const TableShape& shape) {
    const qreal width = at.width() < 700 ? 232 : 272;
    const MatLayout buttons{
        middleOf(at(at.width() - width, 0, width, at.height()), {width, 230}).adjusted(0, -2, 0, 4)};
    const qreal height = buttons.height();
    layout.buttons = {buttons(0, 0, width, height * 0.39), buttons(0, height * 0.66, width, height * 0.34)};
    layout.tickBox = buttons(0, height * 0.39 - 4, width, height * 0.24);
    layout.handover = at.mat;

    const QRectF room = at(0, 16, at.width() - (shape.facing.isPlayed ? width + 10 : 0), at.height() - 20);
    // Four cards may overlap a little, and for large text more, as long as their numbers show.
    const qreal widest = shape.facing.own.isLarge ? room.width() / 3.2 : std::max(88.0, room.width() / 4.15);
    return middleOf(room, {room.width(), cardOfWidth(widest).height()});
}

/// What lies in front of whoever is at the screen.
struct Front {
    MatZones zones;
    QRectF gauge;
};

/// Takes its room from the bottom of `area`.
Front addFront(TableLayout& layout, QRectF& area, const TableShape& shape) {
    const qreal height = std::clamp(area.height() * 0.35, 204.0, 250.0);
    const MatLayout row{takeBottom(area, shape.facing.hasLargeReader ? height - 6 : height, 10),
                        shape.direction};
    const qreal width = row.width() < 1140 || shape.facing.own.isLarge ? 392 : row.width() * 0.386;
    const bool isUpright = isPortrait(shape.frame);
    const MatLayout mat{isUpright ? takeBottom(area, 210, 10) : row(0, 0, width, row.height()),
                        shape.direction};
    const QRectF hand = isUpright ? row.mat : row(width + 10, 0, row.width() - width - 10, row.height());
    const bool hasTally = shape.seatCount == mostSeats && !isUpright && shape.showsReadouts;
    Front front;
    front.zones = shape.facing.isShared ? deskMat(mat, front.gauge, hasTally ? &layout.tally : nullptr)
                                        : ownMat(mat, front.gauge);
    front.zones.hand = addHandRow(layout, {hand, shape.direction}, shape);
    if (shape.facing.isShared) {
        layout.desk = mat.mat;
        layout.deskPortrait = front.zones.seat.portrait;
        layout.handover = (row.mat | mat.mat).adjusted(-3, -3, 3, 3); // over the edge of the desk
    }
    return front;
}

void addSeatInFront(TableLayout& layout, Front front, const TableShape& shape) {
    const QRectF pileAndSum = front.zones.pile;
    const QSizeF card = cardOfHeight(std::min(pileAndSum.height(), 68.0));
    front.zones.pile = MatLayout{pileAndSum, shape.direction}(0, (pileAndSum.height() - card.height()) / 2,
                                                              pileAndSum.width() - 66, card.height());
    ZoneLayout& pile = addSeat(layout, shape.facing.viewer(), front.zones, shape);
    pile.arrangement = Arrangement::Row;
    pile.language = shape.facing.own.language;
    pile.catchment = QRectF(shape.frame.topLeft(), QPointF(shape.frame.right(), layout.prompt.bottom() - 6));
    if (shape.showsReadouts && (shape.viewerIsPerson || !shape.facing.isPlayed)) {
        pile.ground = Ground::None; // the sum draws its own
        layout.meter = pileAndSum | front.gauge;
        layout.meterDirection = shape.direction;
    }
}

} // namespace

TableLayout layoutOf(const TableShape& shape) {
    if (shape.isOnStage) {
        return showdownLayout(shape);
    }
    if (!shape.sides.empty()) {
        return layoutInSides(shape);
    }
    TableLayout layout;
    QRectF area = playArea(shape.frame);
    layout.week = takeWeek(area, shape, shape.facing.hasLargeReader ? 620 : 526);
    Front front = addFront(layout, area, shape);
    const qreal usualPrompt = isPortrait(shape.frame) || area.height() > 420 ? 76 : 54;
    layout.prompt = takeBottom(
        area, shape.facing.hasLargeReader ? std::clamp(area.height() - 228, 96.0, 130.0) : usualPrompt, 10);

    // Where people share the screen, each seat has a mat that stays put, and only its cards come to the
    // front.
    const TableFacing& facing = shape.facing;
    const Places places = (isPortrait(shape.frame) ? placesUpright : placesAcross)(
        area, shape.seatCount + (facing.isShared ? 1 : 0));
    addMiddle(layout, places.middle, shape);
    Seat seat = facing.isShared ? facing.bottom : nextSeat(facing.bottom, shape.seatCount);
    for (const QRectF& mat : places.mats) {
        MatZones zones = otherMat({mat, shape.direction}, facing.openHands.contains(seat));
        if (facing.isInFront(seat)) {
            zones.hand = front.zones.hand;
            zones.pile = front.zones.pile;
            front.zones = zones;
        } else {
            addSeat(layout, seat, zones, shape);
        }
        seat = nextSeat(seat, shape.seatCount);
    }
    if (facing.isInFront(facing.viewer())) { // last, so that its cards lie over all the rest
        addSeatInFront(layout, front, shape);
    }
    return layout;
}

} // namespace gavestan::unexploded_cow
