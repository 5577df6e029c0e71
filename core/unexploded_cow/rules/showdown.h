#pragma once

#include "core/unexploded_cow/rules/events.h"

#include <optional>

namespace gavestan::unexploded_cow {

/// Turns up the piles, sets off the Bombs, and gives the winner if there is one.
std::optional<Seat> showdown(const PerSeat<Cards>& piles, const Seats& seats, const HeadStart& headStart,
                             auto& sink) {
    unsigned specialKinds = 0;
    for (const Seat seat : seats) {
        if (!piles[seat].empty()) {
            sink(Revealed{seat, piles[seat]});
        }
        specialKinds |= PackedCards(piles[seat]).specialKinds();
    }
    const std::optional<Card> bomb = shortestFuse(specialKinds);
    if (bomb) {
        sink(FuseLit{*std::ranges::find_if(seats, [&](Seat seat) { return piles[seat].contains(*bomb); }),
                     *bomb});
    }

    Judged verdict;
    for (const Seat seat : seats) {
        const Cards& pile = piles[seat];
        const int total = pile.empty() ? 0 : totalOf(pile) + bonusFor(headStart[seat]);
        if (isOverTheFuse(pile, bomb)) {
            const bool defused = !blowsUp(pile, bomb);
            sink(OverTheFuse{seat, pile, defused});
            if (!defused) {
                continue;
            }
        }
        if (total > verdict.total) {
            verdict = {.total = static_cast<std::uint8_t>(total)};
        }
        if (total == verdict.total && !pile.empty()) {
            verdict.highest.push_back(seat);
        }
    }
    sink(verdict);
    return verdict.hasWinner() ? std::optional(verdict.highest.front()) : std::nullopt;
}

} // namespace gavestan::unexploded_cow
