#pragma once

#include "core/game/game_kind.h"

#include <span>
#include <string_view>

// Shared code knows the games only through this list, which a program fills before it starts any thread.
namespace gavestan {

void registerRules(const GameKind& kind);

/// The games, in the order that they were registered.
std::span<const GameKind* const> allGames();

/// Null if no game has this id.
const GameKind* findGame(std::string_view id);

} // namespace gavestan
