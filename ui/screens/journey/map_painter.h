#pragma once

#include "ui/progress/person_progress.h"
#include "ui/screens/journey/map_layout.h"

#include <QPainter>

namespace gavestan {

/// All of the map but the stops that can be played.
void drawMap(QPainter& painter, const MapLayout& map, const PersonProgress& progress);

} // namespace gavestan
