#include "core/unexploded_cow/kind.h"

#include "core/game/adapter.h"
#include "core/unexploded_cow/bots.h"
#include "core/unexploded_cow/coach/coach.h"
#include "core/unexploded_cow/puzzles.h"

namespace gavestan::unexploded_cow {

const GameKind& kind() {
    static const KindAdapter<UnexplodedCow, Bots> adapter(coach(), &puzzles());
    return adapter;
}

} // namespace gavestan::unexploded_cow
