#pragma once

#include "core/game/game_kind.h"
#include "ui/presenter/award.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/wording.h"

#include <span>

namespace gavestan {

/// A game, how it looks and how it is told.
struct GameUi {
    const GameKind& kind;
    const Presenter& presenter;
    const Wording& wording;
    std::span<const Award> awards;
};

std::span<const GameUi> allGameUis();
const GameUi& uiOf(const GameKind& kind);

} // namespace gavestan
