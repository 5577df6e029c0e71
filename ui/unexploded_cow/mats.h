#pragma once

#include "ui/presenter/table_layout.h"

// The insides of a mat, for each of its sizes, in play and at a showdown.
namespace gavestan::unexploded_cow {

struct Spread {
    SeatLayout seat;
    /// Empty where the zone is out of sight.
    QRectF hand{};
    QRectF pile;
    QRectF pasture{};
    QRectF collected;
    /// The pile lies card by card, not in a stack.
    bool pileLaidOut = false;
};

Spread ownMat(Qt::LayoutDirection direction, bool showdown);
Spread wideStrip(const MatFrame& at, bool showdown);
Spread tallMat(const MatFrame& at, bool showdown);
Spread lowMat(const MatFrame& at, bool showdown);

} // namespace gavestan::unexploded_cow
