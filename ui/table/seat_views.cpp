#include "ui/table/seat_views.h"

#include "ui/kit/shapes.h"
#include "ui/present/seat_model.h"
#include "ui/present/timings.h"
#include "ui/table/descriptions.h"
#include "ui/table/tally_bar.h"

namespace gavestan {

SeatViews::SeatViews(const QAbstractItemModel& seats, Canvas& under, Canvas& over) : m_seats(seats) {
    for (const Seat seat : allSeats(mostSeats)) {
        View* view = &m_views[seat];
        view->mat = new CachedDrawing(
            [view](QPainter& painter, const QRectF&) { drawSeat(painter, view->scene); }, &under);
        view->marks = new CachedDrawing(
            [view](QPainter& painter, const QRectF&) { drawSeatMarks(painter, view->scene); }, &over);
        view->bubble = new CachedDrawing(
            [view](QPainter& painter, const QRectF&) {
                drawBubble(painter, view->scene.layout, view->remark);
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

void SeatViews::setLayout(const PerSeat<SeatLayout>& layouts, const QColor& matColour, const Skin& skin) {
    for (const Seat seat : allSeats(mostSeats)) {
        View& view = m_views[seat];
        const SeatLayout& layout = layouts[seat];
        view.scene.layout = layout;
        view.scene.matColour = matColour;
        view.scene.skin = &skin;
        const QRectF bar = layout.bar.isEmpty() ? QRectF() : grown(layout.bar, 2 * tallyBarFringe);
        const QRectF total =
            layout.total.isEmpty() ? QRectF() : grown(layout.total, layout.total.width() / 2);
        const QRectF marks = grown(layout.stamp, 24) | total | bar;
        Canvas::of(*view.mat).place(view.mat,
                                    grown(layout.mat, matFringe) | grown(layout.portrait, 22) | bar);
        Canvas::of(*view.marks).place(view.marks, marks)->raise();
        read(seat);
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

bool SeatViews::isLitAt(QPointF point) const {
    return std::ranges::any_of(allSeats(m_seats.rowCount()), [&](Seat seat) {
        return scene(seat).now.lit && scene(seat).layout.mat.contains(point);
    });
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
    const QModelIndex index = m_seats.index(numberOf(seat), 0);
    view.scene.name = index.data().toString();
    view.scene.portrait = index.data(SeatModel::ArtRole).toString();
    const QVariant level = index.data(SeatModel::LevelRole);
    view.scene.bot = level.isValid() ? std::optional(level.value<Level>()) : std::nullopt;
    view.scene.isPerson = index.data(SeatModel::IsPersonRole).toBool();
    view.scene.now = index.data(SeatModel::StatusRole).value<SeatStatus>();
    view.scene.matchWins = index.data(SeatModel::MatchWinsRole).toInt();
    view.remark = index.data(SeatModel::RemarkRole).toString();

    view.mat->setVisible(index.isValid());
    view.marks->setVisible(view.scene.now.total || view.scene.now.stamp);
    view.bubble->setVisible(!view.remark.isEmpty());
    if (!view.remark.isEmpty()) {
        Canvas::of(*view.bubble).place(view.bubble, bubblePlace(view.scene.layout, view.remark))->raise();
        view.bubble->redraw();
    }
    showShare(view, m_duration > 0 ? 0 : 1);
    emit changed();
}

void SeatViews::showShare(View& view, qreal share) const {
    view.scene.share = share;
    view.scene.lightShare = std::clamp(share * m_duration / timing::light.duration, share, 1.0);
    if (share >= 1) {
        view.scene.before = view.scene.now;
    }
    view.mat->redraw();
    view.marks->redraw();
}

} // namespace gavestan
