#pragma once

#include "ui/present/table_layout.h"

namespace gavestan::unexploded_cow {

/// The viewer's side lies along the bottom, in seat order whoever's turn it is, and its rivals along the top.
TableLayout layoutInSides(const TableShape& shape);

/// At a showdown, the lanes of partners lie together, and end at their side's cows.
void addLanesOfSides(TableLayout& layout, QRectF lanes, const TableShape& shape);

} // namespace gavestan::unexploded_cow
