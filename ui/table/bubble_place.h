#pragma once

#include "ui/present/table_layout.h"

namespace gavestan {

inline constexpr QSizeF remarkSize(220, 62);
inline constexpr QSizeF gestureSize(80, 80);

/// A bubble has a tail, and so stays close. A card may lie anywhere on the table.
enum class Note : std::uint8_t { Bubble, Card };

/// Where a seat's speech bubble goes: near its portrait and within `frame`, over no name and nothing that a
/// person presses, and over as little else as can be.
QRectF bubblePlace(const TableLayout& table, Seat speaker, QSizeF size, const QRectF& frame,
                   Note note = Note::Bubble);

} // namespace gavestan
