#pragma once

#include "ui/unexploded_cow/mats.h"
#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {

// The zones of this game, for any of its layouts.

/// A zone that fades from sight at `place`.
ZoneLayout outOfSight(Zone zone, const QRectF& place, QSizeF card);

/// The pile comes last, so that the caller can finish it.
ZoneLayout& addSeat(TableLayout& layout, Seat seat, const MatZones& zones, const TableShape& shape);

/// The deck or the used pile.
void addStack(TableLayout& layout, ZoneKind kind, const QRectF& card, const QRectF& caption,
              const TableShape& shape);
/// Both of them, in room that is taken from the ends of the prompt.
void addStacksBesideThePrompt(TableLayout& layout, const TableShape& shape);

} // namespace gavestan::unexploded_cow
