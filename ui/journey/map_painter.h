#pragma once

#include "ui/journey/map_layout.h"
#include "ui/progress/deeds.h"

#include <QPainter>

namespace gavestan {

/// All of the map but the stops that can be played.
void drawMap(QPainter& painter, const MapLayout& map, const Deeds& deeds);

} // namespace gavestan
