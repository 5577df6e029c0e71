#pragma once

#include "ui/progress/trail.h"
#include "ui/screens/journey/map_layout.h"

#include <QPainter>

namespace gavestan {

/// All of the map but the stops that can be played.
void drawMap(QPainter& painter, const MapLayout& map, const Trail& trail);

} // namespace gavestan
