#pragma once

#include "core/game/played_game.h"

#include <vector>

namespace gavestan::test {

/// An opening for each combination of the game's options and table sizes, each with its own deal.
inline std::vector<Transcript> everyTable(const GameKind& kind) {
    std::vector<Options> combinations{{}};
    for (const OptionSpec& spec : kind.facts().options) {
        std::vector<Options> longer;
        for (const Options& start : combinations) {
            for (const OptionValue& value : spec.values) {
                longer.emplace_back(start).push_back(value);
            }
        }
        combinations = longer;
    }
    std::vector<Transcript> tables;
    for (const Options& options : combinations) {
        for (int seats = kind.facts().fewestSeats; seats <= kind.facts().mostSeats; ++seats) {
            tables.push_back({&kind, options, seats, static_cast<DealNumber>(1000 * tables.size())});
        }
    }
    return tables;
}

} // namespace gavestan::test
