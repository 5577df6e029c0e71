#pragma once

#include "core/game/game.h"
#include "core/unexploded_cow/rules/events.h"

#include <optional>

namespace gavestan::unexploded_cow {

void tellOfBombs(const PerSeat<Cards>& piles, const Seats& seats, std::optional<Card> live, Weather weather,
                 auto& sink) {
    Seat owner{};
    for (const Seat seat : seats) {
        for (const Card card : piles[seat]) {
            owner = card == live ? seat : owner;
            if (isBomb(card) && weather == Weather::Rain) {
                sink(Fizzled{seat, card});
            }
        }
    }
    if (const FuseLength fuse = burningFuse(live, weather)) {
        sink(FuseLit{owner, live, static_cast<std::uint8_t>(*fuse)});
    }
}

/// Turns up the piles, sets off the Bombs, and gives the winner if there is one: of partners who tie, the
/// first.
std::optional<Seat> showdown(const PerSeat<Cards>& piles, const Seats& seats, const HeadStart& headStart,
                             Weather weather, auto& sink, const Sides& sides = {}) {
    unsigned specialKinds = 0;
    for (const Seat seat : seats) {
        if (!piles[seat].empty()) {
            sink(Revealed{seat, piles[seat]});
        }
        specialKinds |= PackedCards(piles[seat]).specialKinds();
    }
    const std::optional<Card> bomb = liveBomb(specialKinds, weather);
    const FuseLength fuse = burningFuse(bomb, weather);
    if constexpr (hearsEvents<decltype(sink)>) {
        tellOfBombs(piles, seats, bomb, weather, sink);
    }

    Judged verdict;
    for (const Seat seat : seats) {
        const Cards& pile = piles[seat];
        const int ownTotal = totalOf(pile, weather);
        const int total = pile.empty() ? 0 : ownTotal + bonusFor(headStart[seat]);
        if (fuse && ownTotal > *fuse) {
            const bool defused = PackedCards(pile).contains(Card::Defuser);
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
    if (!sides.empty() && verdict.highest.size() > 1) {
        verdict.isOneSide = without(verdict.highest, sides.partyOf(verdict.highest.front())).empty();
    }
    sink(verdict);
    return verdict.hasWinner() ? std::optional(verdict.highest.front()) : std::nullopt;
}

} // namespace gavestan::unexploded_cow
