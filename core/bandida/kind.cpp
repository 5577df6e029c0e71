#include "core/bandida/kind.h"

#include "core/bandida/bots/bots.h"
#include "core/bandida/coach/coach.h"
#include "core/bandida/puzzles.h"
#include "core/game/adapter.h"

namespace gavestan::bandida {

const GameKind& kind() {
    static const KindAdapter<Bandida, Bots> adapter(coach(), &puzzles());
    return adapter;
}

} // namespace gavestan::bandida
