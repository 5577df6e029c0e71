#include "core/unexploded_cow/duel/strategy.h"

namespace gavestan::unexploded_cow::duel {

PerEnding reachOf(const Strategy& strategy) {
    PerEnding reach{};
    reach.front().fill(1);
    for (PileMask played = 1; played < splitCount; ++played) {
        PerLine sum{};
        for (PileMask rest = played; rest != 0; rest &= rest - 1) {
            const int last = std::countr_zero(rest);
            const PileMask before = played ^ bitOf(last);
            for (int line = 0; line < lineCount; ++line) {
                sum[line] += reach[before][line] * strategy[before][last][line];
            }
        }
        reach[played] = sum;
    }
    return reach;
}

PerEnding endingsOf(const Strategy& strategy) {
    PerEnding endings = reachOf(strategy);
    for (PileMask played = 0; played < wholeHand; ++played) {
        for (int line = 0; line < lineCount; ++line) {
            endings[played][line] *= strategy[played][passing][line];
        }
    }
    return endings;
}

} // namespace gavestan::unexploded_cow::duel
