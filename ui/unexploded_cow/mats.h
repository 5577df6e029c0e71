#pragma once

#include "ui/present/table_layout.h"

namespace gavestan::unexploded_cow {

// The insides of a mat, for each of its shapes.

/// A mat, and where its zones lie. A zone with no place is out of sight.
struct MatZones {
    SeatLayout seat;
    QRectF hand{};
    QRectF pile;
    QRectF pasture{};
    QRectF collected;
};

/// Another seat's mat. With `isOpen`, all of its cards have to be read.
MatZones otherMat(const MatLayout& at, bool isOpen);
/// The bottom seat's mat, without its hand. The pile has room for its sum, and `gauge` is under them.
MatZones ownMat(const MatLayout& at, QRectF& gauge);
/// The mat that people who share the screen use in turn: only a portrait, a pile and a gauge. Given `tally`,
/// it has that in place of the portrait.
MatZones deskMat(const MatLayout& at, QRectF& gauge, QRectF* tally);
MatZones lane(const MatLayout& at);

// In sides, a mat has no pasture and no cows.

/// Its hand can be read, and its pile has room for its sum, over a small gauge.
MatZones partnersMat(const MatLayout& at);
MatZones rivalsMat(const MatLayout& at, bool isOpen);

} // namespace gavestan::unexploded_cow
