#include "core/unexploded_cow/coach/why.h"

#include "core/unexploded_cow/bots/temperament.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr double seldom = 0.15;

std::optional<int> shortestUnseenFuse(const Snapshot& now) {
    const std::optional<Card> bomb = shortestUnseenBomb(now);
    return bomb ? std::optional(fuseOf(*bomb)) : std::nullopt;
}

bool isUnopposed(const Snapshot& now) {
    return std::ranges::all_of(allSeats(now.seatCount), [&](Seat seat) {
        return seat == now.turn || (now.herders[seat].passed && now.piles[seat].empty());
    });
}

Why whyPass(const Snapshot& now, const Advice& advice) {
    const Cards pile = knownCards(now.piles[now.turn]);
    if (PileOdds::of(advice.best()).wins > 0.5) {
        return why::Enough{totalOf(pile)};
    }
    if (now.herders[now.turn].pasture == 0) {
        return why::NothingToCollect{};
    }
    const double mostWins =
        PileOdds::of(std::ranges::max(advice.candidates, {}, [](const Candidate& candidate) {
            return PileOdds::of(candidate).wins;
        })).wins;
    return mostWins < 0.5 ? Why(why::HardToWin{mostWins}) : why::BetterKept{};
}

bool hasSafePileAbove(const Snapshot& now, int total, int threat) {
    const Cards played = knownCards(now.piles[now.turn]);
    return std::ranges::any_of(plansOf(joined(played, knownCards(now.hands[now.turn]))),
                               [&](const Plan& plan) {
                                   return plan.total > total && (plan.total <= threat || plan.hasDefuser) &&
                                          stillToPlay(plan, played);
                               });
}

/// The pile must be one that does not blow itself up.
Why whyThisPile(const Snapshot& now, const Cards& pile) {
    const int total = totalOf(pile);
    const std::optional<int> threat = shortestUnseenFuse(now);
    if (const auto bomb = shortestFuse(pile)) {
        return total > fuseOf(*bomb) ? Why(why::BombAndDefuser{fuseOf(*bomb), total})
                                     : why::UnderOwnBomb{fuseOf(*bomb), total};
    }
    if (!now.rules.specials) {
        return pile.size() == handSize ? Why(why::Highest{total})
                                       : why::KeepsSomeBack{total, handSize - pile.size()};
    }
    if (!threat) {
        return why::NoBombAbout{total};
    }
    if (total <= *threat) {
        return why::UnderEveryFuse{*threat, total, !hasSafePileAbove(now, total, *threat)};
    }
    return pile.contains(Card::Defuser) ? Why(why::Defused{total}) : why::WorthTheRisk{*threat, total};
}

} // namespace

Why whyOf(const Snapshot& now, const Advice& advice) {
    if (advice.allAreAlike()) {
        return why::AllAlike{};
    }
    Cards pile = knownCards(now.piles[now.turn]);
    for (const AnyMove move : advice.best().moves) {
        if (move != AnyMove(Move::Pass)) {
            pile.push_back(move.as<Card>());
        }
    }
    if (pile.size() == now.piles[now.turn].size()) {
        return whyPass(now, advice);
    }
    if (PileOdds::of(advice.best()).wins < seldom) { // as is so of every pile that blows itself up
        return why::SwapForNewCards{pile.size()};
    }
    if (now.herders[now.turn].pasture == 0) {
        return why::DeniesACow{};
    }
    return isUnopposed(now) ? why::Unopposed{} : whyThisPile(now, pile);
}

} // namespace gavestan::unexploded_cow
