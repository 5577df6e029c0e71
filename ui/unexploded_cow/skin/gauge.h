#pragma once

#include "ui/present/table_layout.h"
#include "ui/unexploded_cow/aids.h"

#include <QPainter>

namespace gavestan::unexploded_cow {

// The viewer's own pile, as a sum and as a length.

/// The chosen cards as dashed ones after those that are played, and what they all make.
void drawSum(QPainter& painter, const TableLayout& layout, const OwnPile& own);
/// The total as a bar, with a pin at each Bomb.
void drawGauge(QPainter& painter, const TableLayout& layout, const OwnPile& own);

/// The same for one of several partners, with the Bombs in the bar.
void drawSmallGauge(QPainter& painter, const TableLayout& layout, const OwnPile& own);

} // namespace gavestan::unexploded_cow
