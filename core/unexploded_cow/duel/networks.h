#pragma once

#include "core/unexploded_cow/duel/strategy.h"

// What self-play has taught about two seats. `tests/tools/bots train-duel` learns the weights, and must be
// run again after any change here.
namespace gavestan::unexploded_cow::duel {

inline constexpr std::size_t duelSceneInputs = 66;
/// The choices of a challenge that a seat can tell apart, leaving its cards aside.
inline constexpr std::size_t momentCount = 10;

// The outputs of a `TacticsNetwork`: the traits of a plan, then its size, then the card to play next.
inline constexpr std::size_t firstSizeTrait = traitCount;
inline constexpr std::size_t firstCardTrait = firstSizeTrait + handSize + 1;
inline constexpr std::size_t duelTraitCount = 144;
static_assert(firstCardTrait + cardKinds <= duelTraitCount);

/// From a scene and a moment to a score for each trait.
using TacticsNetwork = Network<duelSceneInputs + 2 * momentCount, 96, duelTraitCount>;
/// From the next scene and the cards that a seat keeps for it, to that seat's half of the log-odds of
/// winning.
using WorthNetwork = Network<duelSceneInputs + cardKinds + handSize + 1, 64, 1>;

struct Networks {
    TacticsNetwork tactics;
    WorthNetwork worth;
};

const Networks& learntNetworks();

/// `line` is as the seat sees it.
TacticsNetwork::Inputs tacticsInputs(const Scene& scene, Seat seat, int ownCards, int line);
/// For the challenge after `scene`, which must not have ended the game.
WorthNetwork::Inputs worthInputs(const Scene& scene, Seat seat, std::optional<Seat> winner,
                                 const Cards& kept);

} // namespace gavestan::unexploded_cow::duel
