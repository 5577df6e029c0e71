#pragma once

#include "ui/present/table_layout.h"

namespace gavestan::bandida {

TableLayout layoutOf(const TableShape& shape);

} // namespace gavestan::bandida
