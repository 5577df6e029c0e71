#pragma once

#include "ui/present/table_layout.h"

namespace gavestan {

/// Gives the prompt two lines of doubled text just above `top`, where the bottom seat's things begin.
/// All that lies above the prompt is pressed together to make room.
void makeRoomForLargePrompt(TableLayout& layout, int seatCount, qreal top);

} // namespace gavestan
