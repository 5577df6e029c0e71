#pragma once

#include "core/bandida/kind.h"
#include "ui/bandida/awards.h"
#include "ui/present/game_ui.h"

namespace gavestan::bandida {

// Each of these has a file of its own.
const Presenter& presenter();
const Wording& wording();
const Rulebook& rulebook();
const Lesson& lesson();
const Lesson& weatherLesson();
const Lesson& sidesLesson();
const Coaching& coaching();

inline GameUi gameUi() {
    return {kind(),   presenter(), wording(),        awards(),      rulebook(),
            lesson(), coaching(),  &weatherLesson(), &sidesLesson()};
}

} // namespace gavestan::bandida
