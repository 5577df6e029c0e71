#pragma once

#include "ui/present/table_layout.h"

namespace gavestan {

inline constexpr QSizeF remarkSize(220, 62);
inline constexpr QSizeF gestureSize(80, 80);

/// Where a seat's speech bubble goes: near its portrait and within `frame`, over no name and nothing that a
/// person presses, and over as little else as can be.
QRectF bubblePlace(const TableLayout& table, Seat speaker, QSizeF size, const QRectF& frame);

} // namespace gavestan
