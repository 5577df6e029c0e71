#pragma once

#include "core/game/played_game.h"
#include "tests/support/side_games.h"

#include <vector>

namespace gavestan::test {

inline std::vector<Options> everyChoiceOfRules(const GameKind& kind) {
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
    return combinations;
}

inline void giveHalfWeather(std::vector<Transcript>& tables) {
    for (std::size_t number = 0; number < tables.size(); ++number) {
        Transcript& table = tables[number];
        table.week = number % 3 == 1 || number % 6 == 2 ? shuffledWeek(table.deal) : Week();
        table.week.dropFirst(number % 6 == 2 ? static_cast<int>(number % longestWeek) : 0);
    }
}

/// An opening for each combination of the game's options and table sizes, each with its own deal. Every third
/// has head starts, which between them give each seat each number of clovers. Half have weather, and some of
/// those a short week.
inline std::vector<Transcript> everyTable(const GameKind& kind) {
    const std::vector<Options> combinations = everyChoiceOfRules(kind);
    std::vector<Transcript> tables;
    for (const Options& options : combinations) {
        for (int seats = kind.facts().fewestSeats; seats <= kind.facts().mostSeats; ++seats) {
            tables.push_back({&kind, options, seats, static_cast<DealNumber>(1000 * tables.size())});
            for (const Seat seat : tables.size() % 3 == 0 ? allSeats(seats) : Seats()) {
                tables.back().headStart[seat] =
                    allClovers.at((tables.size() / 3 + numberOf(seat)) % allClovers.size());
            }
        }
    }
    if (kind.facts().hasWeather) {
        giveHalfWeather(tables);
    }
    for (const Sides& sides : everySideTable(kind)) {
        // Where there are few tables, each has every choice of rules.
        for (std::size_t number = 0; number < combinations.size(); number += sides.size() == 4 ? 1 : 3) {
            const auto deal = static_cast<DealNumber>(1000 * tables.size());
            tables.push_back({.kind = &kind,
                              .options = combinations[number],
                              .seatCount = sides.size(),
                              .deal = deal,
                              .week = tables.size() % 3 == 0 ? shuffledWeek(deal) : Week(),
                              .sides = sides});
        }
    }
    return tables;
}

} // namespace gavestan::test
