#include "core/game/registry.h"

#include <algorithm>
#include <vector>

namespace gavestan {
namespace {

std::vector<const GameKind*>& registeredRules() {
    static std::vector<const GameKind*> games;
    return games;
}

} // namespace

void registerRules(const GameKind& kind) {
    registeredRules().push_back(&kind);
}

std::span<const GameKind* const> allGames() {
    return registeredRules();
}

const GameKind* findGame(std::string_view id) {
    const auto games = allGames();
    const auto found = std::ranges::find(games, id, [](const GameKind* kind) { return kind->facts().id; });
    return found == games.end() ? nullptr : *found;
}

} // namespace gavestan
