#pragma once

#include "ui/present/readouts.h"
#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {

/// A pile that the viewer sees, with the cards that are chosen for it.
struct OwnPile {
    std::optional<int> total;
    /// By its own Bomb, a partner's, or the lightning.
    bool blowsItselfUp = false;
    /// Every fuse of the game, and those that may still blow this pile up. The shortest comes first.
    std::vector<int> fuses;
    std::vector<int> threats;
    /// It has a Defuser.
    bool isProtected = false;
    /// The part that is down already, and the cards that are chosen to join it.
    int playedCount = 0;
    int playedTotal = 0;
    std::vector<FaceCode> chosen;
    /// The last of the fuses is the lightning's.
    bool hasLightning = false;

    Seat seat{};
    /// Those of the Bombs that its own side has played or chosen.
    std::vector<int> litFuses;
};

/// The detail of this game's meter.
struct OpenPiles {
    OwnPile own;
    std::vector<OwnPile> partners;
};

/// What a careful player would remember: the cards that are unseen, and their own total.
Readouts aidsFor(const Snapshot& now, Seat viewer, const ChosenCards& chosen);

} // namespace gavestan::unexploded_cow
