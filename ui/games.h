#pragma once

#include "core/game/game_kind.h"
#include "ui/presenter/award.h"
#include "ui/presenter/coaching.h"
#include "ui/presenter/lesson.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/wording.h"

#include <span>

namespace gavestan {

/// A game, how it looks, how it is told and how it is taught.
struct GameUi {
    const GameKind& kind;
    const Presenter& presenter;
    const Wording& wording;
    std::span<const Award> awards;
    const Rulebook& rulebook;
    const Lesson& lesson;
    const Coaching& coaching;
};

std::span<const GameUi> allGameUis();
const GameUi& uiOf(const GameKind& kind);

} // namespace gavestan
