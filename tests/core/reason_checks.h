#pragma once

#include "core/bandida/coach/why.h"
#include "core/game/played_game.h"
#include "core/unexploded_cow/coach/why.h"

// Whether all that a reason's sentence states holds, by the true cards and by playing the advice out.
namespace gavestan::test {

bool isTrue(const bandida::Why& why, const Advice& advice, const PlayedGame& game);
bool isTrue(const unexploded_cow::Why& why, const Advice& advice, const PlayedGame& game);

} // namespace gavestan::test
