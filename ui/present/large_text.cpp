#include "ui/present/large_text.h"

namespace gavestan {
namespace {

constexpr qreal largePromptHeight = 134;
constexpr qreal carpetTop = 70;
constexpr qreal roomForTheLongestName = 38;

/// Mats and words keep their width. Pictures keep their shape, and so shrink about their middle.
struct Press {
    qreal oldFloor = 0;
    qreal factor = 1;

    bool reaches(const QRectF& rect) const { return !rect.isEmpty() && rect.center().y() < oldFloor; }

    void flatten(QRectF& rect) const {
        if (reaches(rect)) {
            rect = {rect.left(), carpetTop + (rect.top() - carpetTop) * factor, rect.width(),
                    rect.height() * factor};
        }
    }

    void shrink(QRectF& rect) const {
        const qreal inset = reaches(rect) ? rect.width() * (1 - factor) / 2 : 0;
        flatten(rect);
        rect.adjust(inset, 0, -inset, 0);
    }
};

} // namespace

void makeRoomForLargePrompt(TableLayout& layout, int seatCount, qreal top) {
    const qreal oldFloor = layout.prompt.top();
    layout.prompt.setTop(top - largePromptHeight);
    layout.prompt.setBottom(top);
    const Press press{oldFloor, (layout.prompt.top() - 4 - carpetTop) / (oldFloor - carpetTop)};

    for (const Seat seat : allSeats(seatCount)) {
        SeatLayout& mat = layout.seats[seat];
        for (QRectF* flat : {&mat.mat, &mat.name, &mat.caption, &mat.scoreCaption, &mat.stamp, &mat.bar}) {
            press.flatten(*flat);
        }
        mat.name.setTop(std::min(mat.name.top(), mat.name.bottom() - roomForTheLongestName));
        for (QRectF* picture : {&mat.portrait, &mat.score, &mat.total}) {
            press.shrink(*picture);
        }
    }
    for (ZoneLayout& zone : layout.zones) {
        if (press.reaches(zone.area)) {
            zone.card *= press.factor;
            zone.step *= press.factor;
        }
        if (zone.ground == Ground::Picture) {
            press.shrink(zone.area);
        } else {
            press.flatten(zone.area);
        }
        press.flatten(zone.captionArea);
    }
    press.flatten(layout.note);
    press.flatten(layout.unseen);
}

} // namespace gavestan
