#pragma once

#include "ui/unexploded_cow/pieces.h"

#include <vector>

namespace gavestan::unexploded_cow {

MemoryAids aidsFor(const Snapshot& now, Seat viewer, const std::vector<FaceCode>& chosen);

} // namespace gavestan::unexploded_cow
