#pragma once

#include "core/game/game_kind.h"

namespace gavestan::bandida {

const GameKind& kind();

} // namespace gavestan::bandida
