#pragma once

#include "ui/present/table_layout.h"

// The insides of a mat, for each of its sizes, in play and at a showdown.
namespace gavestan::unexploded_cow {

/// What takes the place of a spread's own parts when the seat's cards all have to be read.
struct OpenCards {
    QRectF hand;
    QRectF pile;
    QRectF stamp;
};

struct Spread {
    SeatLayout seat;
    /// Empty where the zone is out of sight.
    QRectF hand{};
    QRectF pile;
    QRectF pasture{};
    QRectF collected;
    /// The pile lies card by card, not in a stack.
    bool pileLaidOut = false;
    OpenCards open{};
};

/// The bottom seat has more than a mat.
struct OwnArea {
    Spread spread;
    /// The buttons share this area, from the top down.
    QRectF buttons;
    QRectF total{};
    QRectF handover{};
};

OwnArea ownArea(Qt::LayoutDirection direction);
/// The own area for large text, with the cards in hand as big as fits.
OwnArea largeOwnArea(Qt::LayoutDirection direction);
OwnArea ownAreaAtShowdown(Qt::LayoutDirection direction);

Spread wideStrip(const MatFrame& at, bool showdown);
Spread tallMat(const MatFrame& at, bool showdown);
Spread lowMat(const MatFrame& at, bool showdown);

} // namespace gavestan::unexploded_cow
