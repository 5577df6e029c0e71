#pragma once

#include "core/game/code.h"

#include <any>
#include <optional>
#include <vector>

namespace gavestan {

/// How a pile would fare at the showdown, in a game that has them.
struct PileOdds {
    double wins = 0;
    double blowsUp = 0;

    bool operator==(const PileOdds&) const = default;
};

/// One thing that the seat to move could do.
struct Option {
    /// As a person would choose them in one go.
    std::vector<AnyMove> moves;
    /// The game. A win shared by k seats counts 1/k.
    double toWin = 0;
    /// How much of its distance from the best option may be the luck of the sampling.
    double noise = 0;
    std::optional<PileOdds> pile{};

    bool operator==(const Option&) const = default;
};

/// What the expert makes of a position, from what the seat to move knows.
struct Advice {
    /// The first is the one to take.
    std::vector<Option> options;
    bool isExact = false;
    /// The game's own `Why`.
    std::any why{};

    const Option& best() const { return options.front(); }
    double costOf(const Option& option) const { return best().toWin - option.toWin; }
    /// Whether it cannot be told from the best.
    bool isLevel(const Option& option) const;
    /// Not counting the best itself.
    int levelOptions() const;
    bool allAreLevel() const { return options.size() > 1 && levelOptions() + 1 == std::ssize(options); }
    /// Whether it costs enough to tell a person so.
    bool isMistake(const Option& option) const;
};

/// `rounds` are independent estimates, each with every option's chance to win. The options get their mean and
/// its noise, and are put in order.
Advice estimated(std::vector<Option> options, const std::vector<std::vector<double>>& rounds);

} // namespace gavestan
