#pragma once

#include "core/game/head_start.h"
#include "core/game/sides.h"
#include "core/game/weather.h"

namespace gavestan {

/// What a game is played under besides its own options. None of it belongs to a preset.
struct Terms {
    HeadStart headStart{};
    Week week{};
    Sides sides{};
};

} // namespace gavestan
