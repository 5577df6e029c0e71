#pragma once

#include "core/bandida/bots/situation.h"

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>

// What the solver remembers, for positions at the start of a turn. A key leaves out all that cannot
// change the result, and counts seats from the one whose turn it is, so that many positions share one.
namespace gavestan::bandida {

/// For two seats with last call, under one week and any number of lassos.
class SolvedDuels {
public:
    std::optional<WinShares> find(const Situation& situation) const;
    /// Gives the shares as `find` will.
    WinShares add(const Situation& situation, const WinShares& shares);

private:
    /// The chance of the seat whose turn it is.
    std::unordered_map<std::uint64_t, double> m_chances;
};

/// The endgames solved so far. It serves any table, but only one set of rules.
class SolvedEndgames {
public:
    std::optional<WinShares> find(const Situation& situation) const;
    WinShares add(const Situation& situation, const WinShares& shares);

private:
    using Key = std::array<std::uint64_t, 3>;

    struct Hash {
        std::size_t operator()(const Key& key) const { return Random{key[0], key[1] + key[2]}.next(); }
    };

    static Key keyOf(const Situation& situation);

    /// The shares run clockwise from the seat whose turn it is.
    std::unordered_map<Key, WinShares, Hash> m_shares;
};

} // namespace gavestan::bandida
