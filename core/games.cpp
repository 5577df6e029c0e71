#include "core/games.h"

#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"

#include <algorithm>
#include <array>

namespace gavestan {

std::span<const GameKind* const> allGames() {
    static const std::array games{
        &bandida::kind(),
        &unexploded_cow::kind(),
    };
    return games;
}

const GameKind* findGame(std::string_view id) {
    const auto games = allGames();
    const auto found = std::ranges::find(games, id, [](const GameKind* kind) { return kind->facts().id; });
    return found == games.end() ? nullptr : *found;
}

} // namespace gavestan
