#pragma once

#include "ui/kit/cached_drawing.h"
#include "ui/kit/plain_drawing.h"
#include "ui/table/seat_painter.h"

#include <QAbstractItemModel>
#include <QObject>

#include <optional>

namespace gavestan {

/// The view of a seat model: for each row a mat under the cards, and its marks and remarks over them.
class SeatViews : public QObject {
    Q_OBJECT

public:
    /// `seats` has the roles of `SeatModel`.
    SeatViews(const QAbstractItemModel& seats, Canvas& under, Canvas& over);

    void setLayout(const TableLayout& table, const Languages& languages, const QColor& matColour,
                   const GameUi& game);
    /// Draws the seats as they would be in another layout.
    void rehearse(QPainter& painter, const TableLayout& table) const;
    const SeatScene& scene(Seat seat) const { return m_views[seat].scene; }
    Seats spoiled() const;

    /// Changes then come about over `duration`. With none, they show at once.
    void beginStep(int duration) { m_duration = duration; }
    void showProgress(qreal elapsed);
    void endStep();

signals:
    void changed();

private:
    struct View {
        SeatScene scene;
        PlainDrawing* mat = nullptr;
        CachedDrawing* marks = nullptr;
        CachedDrawing* bubble = nullptr;
        CachedDrawing* gesture = nullptr;
        /// Empty until each is first needed in this layout.
        QRectF bubblePlace;
        QRectF gesturePlace;
    };

    void read(Seat seat);
    void markWhoIsNext();
    void placeBubbles(Seat seat);
    void showShare(View& view, qreal share) const;

    const QAbstractItemModel& m_seats;
    PerSeat<View> m_views;
    TableLayout m_table;
    const GameUi* m_game = nullptr;
    std::unique_ptr<Stage> m_stage = std::make_unique<Stage>();
    int m_duration = 0;
};

} // namespace gavestan
