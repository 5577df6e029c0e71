#pragma once

#include "core/game/game_kind.h"

namespace gavestan::unexploded_cow {

const GameKind& kind();

} // namespace gavestan::unexploded_cow
