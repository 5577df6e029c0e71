#include "ui/present/game_ui.h"

#include "core/game/registry.h"

namespace gavestan {
namespace {

std::deque<GameUi>& registeredUis() {
    static std::deque<GameUi> games;
    return games;
}

} // namespace

void registerGame(const GameUi& game) {
    registerRules(game.kind);
    registeredUis().push_back(game);
}

const std::deque<GameUi>& allGameUis() {
    return registeredUis();
}

const GameUi& uiOf(const GameKind& kind) {
    return *std::ranges::find(allGameUis(), &kind, [](const GameUi& game) { return &game.kind; });
}

} // namespace gavestan
