#pragma once

#include "core/game/view.h"
#include "core/unexploded_cow/bots/scene.h"
#include "core/unexploded_cow/rules/rules.h"

#include <vector>

namespace gavestan::unexploded_cow {

struct PastChallenge {
    Scene scene;
    PerSeat<Cards> piles;
    /// If the deck ran out in the draw that followed: all that the rivals held at that moment.
    std::optional<CardCounts> heldAtReshuffle{};
};

/// The cards that a seat cannot see. A reshuffle tells much about them: at that moment the deck was empty,
/// so every unseen card was in a rival's hand.
struct UnseenCards {
    /// Those that rivals have held since before the latest reshuffle.
    CardCounts held;
    /// How many of `held` each rival has.
    PerSeat<int> heldBy{};
    /// The rest, in the deck or drawn from it.
    CardCounts loose;

    void forgetWhoHoldsWhat();
};

/// What the seat to move remembers of the game.
struct Memory {
    std::vector<PastChallenge> past;
    Scene scene;
    UnseenCards unseen;
};

Memory recall(const View<UnexplodedCow>& view);

} // namespace gavestan::unexploded_cow
