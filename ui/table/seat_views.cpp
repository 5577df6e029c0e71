#include "ui/table/seat_views.h"

#include "ui/kit/shapes.h"
#include "ui/present/descriptions.h"
#include "ui/present/seat_model.h"
#include "ui/present/timings.h"
#include "ui/table/bubble_place.h"
#include "ui/table/side_views.h"

namespace gavestan {

namespace {

/// A mat on a side's panel has a dark shade of its colour.
QColor colourOfMat(const SeatLayout& seat, const TableLayout& table, const QColor& usual) {
    const auto side = std::ranges::find_if(
        table.sides, [&](const SideLayout& each) { return each.panels.front().contains(seat.mat.center()); });
    return side == table.sides.end() || seat.isOnStage ? usual : colourOf(side->side).darker(190);
}

} // namespace

SeatViews::SeatViews(const QAbstractItemModel& seats, Canvas& under, Canvas& over) : m_seats(seats) {
    for (const Seat seat : allSeats(mostSeats)) {
        View* view = &m_views[seat];
        view->mat = new PlainDrawing(
            [view](QPainter& painter, const QRectF&) { drawSeat(painter, view->scene); }, &under);
        view->marks = new CachedDrawing(
            [view](QPainter& painter, const QRectF&) { drawSeatMarks(painter, view->scene); }, &over);
        view->bubble = new CachedDrawing(
            [view](QPainter& painter, const QRectF&) { drawRemark(painter, view->scene, view->bubblePlace); },
            &over);
        view->gesture = new CachedDrawing(
            [view](QPainter& painter, const QRectF&) {
                drawGesture(painter, view->scene, view->gesturePlace);
            },
            &over);
        view->mat->setAccessibleText({QAccessible::Grouping, [view] { return view->scene.name; },
                                      [view] { return describeSeat(view->scene); }});
        read(seat);
    }
    connect(&seats, &QAbstractItemModel::modelReset, this, [this] {
        for (const Seat seat : allSeats(mostSeats)) {
            read(seat);
        }
    });
    connect(&seats, &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last) {
                for (int row = first.row(); row <= last.row(); ++row) {
                    read(seatAt(row));
                }
            });
}

void SeatViews::setLayout(const TableLayout& table, const Languages& languages, const QColor& matColour,
                          const GameUi& game) {
    const Skin& skin = skinOf(game.kind);
    if (std::exchange(m_game, &game) != &game) {
        m_stage = skin.makeStage(Canvas::of(*m_views[Seat{0}].mat));
    }
    m_table = table;
    std::vector<const SeatScene*> onStage;
    for (const Seat seat : allSeats(mostSeats)) {
        View& view = m_views[seat];
        const SeatLayout& layout = table.seats[seat];
        const QColor ownColour = colourOfMat(layout, table, matColour);
        if (layout.isOnStage) {
            onStage.push_back(&view.scene);
        }
        view.bubblePlace = view.gesturePlace = {};
        placeBubbles(seat);
        if (std::exchange(view.scene.layout, layout) == layout && view.scene.skin == &skin &&
            view.scene.matColour == ownColour) {
            continue;
        }
        view.scene.matColour = ownColour;
        view.scene.skin = &skin;
        view.scene.presenter = &game.presenter;
        Canvas::of(*view.mat).place(view.mat, grown(layout.mat | layout.tray | layout.score, matEdge) |
                                                  grown(layout.portrait, 22));
        Canvas::of(*view.marks)
            .place(view.marks, (layout.stamp.isEmpty() ? QRectF() : layout.stamp.adjusted(-12, -40, 12, 8)) |
                                   (layout.bar.isEmpty() ? QRectF() : grown(layout.bar, 2)));
        read(seat);
    }
    markWhoIsNext();
    m_stage->show(table.stage, onStage, languages);
}

void SeatViews::rehearse(QPainter& painter, const TableLayout& table) const {
    for (const Seat seat : allSeats(m_seats.rowCount())) {
        SeatScene moved = scene(seat);
        moved.layout = table.seats[seat];
        drawSeat(painter, moved);
    }
}

Seats SeatViews::spoiled() const {
    Seats seats;
    for (const Seat seat : allSeats(m_seats.rowCount())) {
        if (const auto stamp = stampOf(scene(seat)); stamp && stamp->spoilsCards) {
            seats.push_back(seat);
        }
    }
    return seats;
}

void SeatViews::showProgress(qreal elapsed) {
    for (const Seat seat : allSeats(m_seats.rowCount())) {
        if (View& view = m_views[seat]; view.scene.before != view.scene.now) {
            showShare(view, elapsed >= m_duration ? 1 : elapsed / m_duration);
        }
    }
}

void SeatViews::endStep() {
    m_duration = 0;
    showProgress(0);
}

void SeatViews::read(Seat seat) {
    View& view = m_views[seat];
    const LanguageScope readers(Canvas::readerOf(*view.mat));
    const QModelIndex index = m_seats.index(numberOf(seat), 0);
    view.scene.name = index.data().toString();
    view.scene.portrait = index.data(SeatModel::ArtRole).toString();
    view.scene.player = index.data(SeatModel::PlayerRole).value<Player>();
    view.scene.now = index.data(SeatModel::StatusRole).value<SeatStatus>();
    view.scene.matchWins = index.data(SeatModel::MatchWinsRole).toInt();
    view.scene.remark = index.data(SeatModel::RemarkRole).toString();

    view.scene.phone = index.data(SeatModel::PhoneRole).value<PhoneMark>();
    placeBubbles(seat);
    view.gesture->setVisible(view.scene.phone.gesture.has_value());
    view.gesture->redraw();
    view.mat->setVisible(index.isValid());
    view.scene.names = index.data(SeatModel::NamesRole).toStringList();
    view.marks->setVisible(index.isValid() && !view.scene.layout.isOnStage);
    view.bubble->setVisible(!view.scene.remark.isEmpty());
    view.bubble->redraw();
    view.mat->update();
    showShare(view, m_duration > 0 ? 0 : 1);
    markWhoIsNext();
    emit changed();
}

void SeatViews::markWhoIsNext() {
    const int seatCount = m_seats.rowCount();
    const Seats seats = allSeats(seatCount);
    const auto* const lit = std::ranges::find_if(seats, [this](Seat seat) { return scene(seat).now.lit; });
    std::optional<Seat> next;
    if (m_table.marksWhoIsNext && lit != seats.end() && !scene(*lit).now.crowned) {
        for (Seat seat = nextSeat(*lit, seatCount); seat != *lit && !next; seat = nextSeat(seat, seatCount)) {
            next = scene(seat).now.stamp ? std::nullopt : std::optional(seat);
        }
    }
    for (const Seat seat : allSeats(mostSeats)) {
        if (View& view = m_views[seat]; std::exchange(view.scene.isNext, seat == next) != (seat == next)) {
            view.marks->redraw();
        }
    }
}

void SeatViews::placeBubbles(Seat seat) {
    View& view = m_views[seat];
    const SeatLayout& layout = m_table.seats[seat];
    Canvas& over = Canvas::of(*view.bubble);
    const auto put = [&](CachedDrawing* drawing, const QRectF& place) {
        over.place(drawing, grown(place, 4))->raise();
        drawing->redraw();
    };
    if (!view.scene.remark.isEmpty() && view.bubblePlace.isEmpty()) {
        view.bubblePlace = layout.isOnStage ? stageRemarkPlace(layout, m_table.stage)
                                            : bubblePlace(m_table, seat, remarkSize, over.frame());
        put(view.bubble, view.bubblePlace | (layout.isOnStage ? QRectF() : layout.portrait));
    }
    if (view.scene.phone.gesture && view.gesturePlace.isEmpty()) {
        view.gesturePlace = bubblePlace(m_table, seat, gestureSize, over.frame());
        put(view.gesture, view.gesturePlace | layout.portrait);
    }
}

void SeatViews::showShare(View& view, qreal share) const {
    const qreal earlier = std::exchange(view.scene.share, share);
    const qreal wasLit = std::exchange(view.scene.lightShare,
                                       std::clamp(share * m_duration / timing::light.duration, share, 1.0));
    const bool isLighting = view.scene.before.lit != view.scene.now.lit && view.scene.lightShare != wasLit;
    const bool isCounting =
        view.scene.before.score != view.scene.now.score && !view.scene.layout.score.isEmpty();
    if (isLighting || isCounting) {
        view.mat->update();
    }
    if (share >= 1) {
        view.scene.before = view.scene.now;
    }
    view.marks->redraw();
    m_stage->follow(view.scene, earlier);
}

} // namespace gavestan
