#pragma once

#include "core/game/game_kind.h"
#include "ui/present/award.h"
#include "ui/present/coaching.h"
#include "ui/present/lesson.h"
#include "ui/present/presenter.h"
#include "ui/present/wording.h"

#include <deque>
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
    /// Null for a game that has no weather.
    const Lesson* weatherLesson = nullptr;
    /// Null for one that has no sides.
    const Lesson* sidesLesson = nullptr;
};

/// Makes a game known to the store and to everything that puts games into words.
void registerGame(const GameUi& game);

const std::deque<GameUi>& allGameUis();
const GameUi& uiOf(const GameKind& kind);

} // namespace gavestan
