#pragma once

#include "ui/kit/cached_drawing.h"

#include <QLayoutItem>

namespace gavestan::lay {

// Qt's layouts in design pixels, for the children of a canvas. They are made anew for each arrangement, from
// left to right, and the canvas mirrors them. A hidden or null widget gives no item, and a box owns the items
// that it is given.

using Item = QLayoutItem*;
using Items = std::vector<Item>;

/// Fills its place, which is at least as high as it asks for at that width.
Item fitted(QWidget* widget, const std::function<qreal(qreal width)>& height);
Item words(Label* label, qreal leastHeight = 0);
/// As wide as its place.
Item strip(QWidget* widget, qreal height);
/// In the middle of its place. It shrinks in proportion where that is too narrow.
Item box(QWidget* widget, QSizeF size);
/// As wide as its place, which becomes its frame, so that its words keep their size.
Item panel(Canvas* canvas, qreal height);
Item gap(int size);
/// Takes whatever height a column has to spare.
Item rest();

Item column(const Items& items, int spacing = 4);

struct Share {
    Item item = nullptr;
    /// With none, the item has just its own width.
    int stretch = 1;
};

Item row(const std::vector<Share>& shares, int spacing = 16);
/// In cells of one width.
Item grid(const Items& items, int columns, int spacing = 0);
/// In the middle of `room`, and no wider than `width`.
Item narrowed(Item item, qreal width, qreal room);

/// Lays an item out from the top of `room`, deletes it, and gives the place that it took.
QRectF put(Item item, const QRectF& room);

/// A strip for each widget.
template <class Widgets>
Items strips(const Widgets& widgets, qreal height) {
    Items items;
    for (QWidget* widget : widgets) {
        items.push_back(strip(widget, height));
    }
    return items;
}

/// How many cells of this width go side by side, so that their rows come out as even as can be.
int columnsFor(qsizetype count, qreal leastWidth, qreal room);

} // namespace gavestan::lay
