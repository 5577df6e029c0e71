#include "core/unexploded_cow/bots/lookahead.h"

#include "core/unexploded_cow/bots/imagined_deal.h"

namespace gavestan::unexploded_cow {
namespace {

std::vector<Forecast> openPlans(const Snapshot& now) {
    const Cards pile = knownCards(now.piles[now.turn]);
    std::vector<Forecast> forecasts;
    for (const Plan& plan : plansOpenTo(now.turn, now)) {
        forecasts.push_back({plan, *stillToPlay(plan, pile)});
    }
    return forecasts;
}

} // namespace

std::vector<Forecast> lookAhead(const Snapshot& now, const Memory& memory, const HabitOdds& expected,
                                int deals, Thinking& thinking) {
    const Seats& seats = allSeats(now.seatCount);
    ImaginedDeal deal(now, memory, expected, thinking.random);
    std::vector<Forecast> forecasts = openPlans(now);
    IgnoreEvents unheard;
    for (int tried = 0; tried < deals; ++tried) {
        thinking.stopIfCancelled();
        PerSeat<Cards> piles = deal.nextPiles();
        unsigned rivalsSpecials = 0;
        for (const Seat seat : seats) {
            rivalsSpecials |= PackedCards(piles[seat]).specialKinds();
        }
        for (Forecast& forecast : forecasts) {
            const Cards& pile = forecast.plan.pile;
            const FuseLength fuse = burningFuse(
                liveBomb(rivalsSpecials | PackedCards(pile).specialKinds(), now.today), now.today);
            forecast.blowsUp += blowsUp(pile, fuse, now.today) ? 1.0 / deals : 0;
            piles[now.turn] = pile;
            if (const auto winner = showdown(piles, seats, now.rules.headStart, now.today, unheard)) {
                forecast.wins[*winner] += 1.0 / deals;
            }
        }
    }
    return forecasts;
}

} // namespace gavestan::unexploded_cow
