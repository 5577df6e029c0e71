#pragma once

#include "core/game/game_kind.h"

#include <span>
#include <string_view>

namespace gavestan {

std::span<const GameKind* const> allGames();

/// Null if no game has this id.
const GameKind* findGame(std::string_view id);

} // namespace gavestan
