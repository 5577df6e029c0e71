#pragma once

#include "core/bandida/rules/rules.h"
#include "core/game/played_game.h"
#include "core/unexploded_cow/rules/rules.h"

namespace gavestan::test {

/// Another game that went the same way for all that `viewer` can tell: the cards that it has not seen
/// have changed places, and rivals' face-down plays have changed with them. `truth` has all cards up.
Transcript disguised(Transcript transcript, const View<bandida::Bandida>& truth, Viewpoint viewer,
                     Random& random);
Transcript disguised(Transcript transcript, const View<unexploded_cow::UnexplodedCow>& truth,
                     Viewpoint viewer, Random& random);

} // namespace gavestan::test
