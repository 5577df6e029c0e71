#pragma once

#include "core/game/view.h"
#include "core/unexploded_cow/bots/scene.h"
#include "core/unexploded_cow/rules/rules.h"

#include <optional>
#include <vector>

namespace gavestan::unexploded_cow {

/// One challenge, looked back on.
struct Challenge {
    Scene scene{};
    Sides sides{};
    PerSeat<Cards> piles{};
    /// What stayed in each hand.
    PerSeat<Cards> kept{};
    std::optional<FuseLit> fuse{};
    Seats blownUp{};
    Seats defused{};
    Judged verdict{};
    /// The number of the verdict's event.
    std::size_t event = 0;
};

/// Those that have been judged. What stayed in a hand is known only if the view shows that hand.
std::vector<Challenge> challengesOf(const View<UnexplodedCow>& view);

/// A rival held back cards that would have beaten the winner.
struct Bluff {
    Seat bluffer{};
    Seat rival{};
    int total = 0;
    /// The total that the rival could have won with.
    int rivalsTotal = 0;

    int margin() const { return rivalsTotal - total; }
};

/// Against the rival who could have won by most.
std::optional<Bluff> bluffIn(const Challenge& challenge, int seatCount);

} // namespace gavestan::unexploded_cow
