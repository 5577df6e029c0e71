#pragma once

#include "ui/present/table_layout.h"

namespace gavestan::unexploded_cow {

TableLayout layoutOf(const TableShape& shape);

} // namespace gavestan::unexploded_cow
