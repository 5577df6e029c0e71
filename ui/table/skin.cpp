#include "ui/table/skin.h"

namespace gavestan {
namespace {

std::map<const GameKind*, const Skin*>& registeredSkins() {
    static std::map<const GameKind*, const Skin*> skins;
    return skins;
}

} // namespace

void registerGame(const GameUi& game, const Skin& skin) {
    registerGame(game);
    registeredSkins()[&game.kind] = &skin;
}

const Skin& skinOf(const GameKind& kind) {
    return *registeredSkins().at(&kind);
}

} // namespace gavestan
