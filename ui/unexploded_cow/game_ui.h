#pragma once

#include "core/unexploded_cow/kind.h"
#include "ui/present/game_ui.h"
#include "ui/unexploded_cow/awards.h"

namespace gavestan::unexploded_cow {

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

} // namespace gavestan::unexploded_cow
