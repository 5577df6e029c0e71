#include "core/unexploded_cow/coach/why.h"

#include "core/unexploded_cow/bots/temperament.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr double seldom = 0.15;

FuseLength shortestUnseenFuse(const Snapshot& now) {
    return now.today == Weather::Rain ? std::nullopt : burningFuse(shortestUnseenBomb(now), now.today);
}

bool hasNothingToWin(const Snapshot& now) {
    return now.keeperFor(now.turn).pasture == 0 && now.today != Weather::Rainbow;
}

bool isUnopposed(const Snapshot& now) {
    return std::ranges::all_of(allSeats(now.seatCount), [&](Seat seat) {
        return seat == now.turn || (now.herders[seat].passed && now.piles[seat].empty());
    });
}

Why whyPass(const Snapshot& now, const Advice& advice) {
    const Cards pile = knownCards(now.piles[now.turn]);
    if (PileOdds::of(advice.best()).wins > 0.5) {
        return why::Enough{totalOf(pile, now.today)};
    }
    if (hasNothingToWin(now)) {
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
    return std::ranges::any_of(plansOf(now), [&](const Plan& plan) {
        return plan.total > total && (plan.total <= threat || plan.hasDefuser) && stillToPlay(plan, played);
    });
}

/// Empty where the day is not what makes this pile good.
std::optional<Why> whyToday(const Snapshot& now, const Cards& pile) {
    const int total = totalOf(pile, now.today);
    const FuseLength threat = shortestUnseenFuse(now);
    const bool isPlain = !liveBomb(pile, now.today) && !pile.contains(Card::Defuser);
    bool isTheReason = false;
    switch (now.today) {
    case Weather::Sun: break;
    case Weather::Rain: isTheReason = now.rules.specials; break;
    case Weather::Heat: isTheReason = isPlain && threat && total <= *threat; break;
    case Weather::Wind: isTheReason = isPlain && total >= 2 * totalOf(pile, Weather::Sun); break;
    case Weather::Snow: isTheReason = isPlain && pile.size() == mostCardsOnAPile(now.today); break;
    case Weather::Thunder: isTheReason = isPlain && threat == lightningsFuse; break;
    case Weather::Rainbow:
        isTheReason = isPlain && (now.keeperFor(now.turn).pasture == 0 || (threat && total > *threat));
        break;
    }
    return isTheReason ? std::optional<Why>(why::SuitsToday{now.today, total, threat.value_or(0)})
                       : std::nullopt;
}

/// Only where the card could have been played: in the snow, some must stay anyway.
std::optional<Why> whyTomorrow(const Snapshot& now, const Cards& pile) {
    constexpr int highCard = 7;
    const Weather tomorrow = weatherOn(now.rules.week, now.day + 1);
    Cards kept = joined(knownCards(now.piles[now.turn]), knownCards(now.hands[now.turn]));
    for (const Card card : pile) {
        kept.removeOne(card);
    }
    for (const Card card : pile.size() < mostCardsOnAPile(now.today) ? kept : Cards()) {
        if (valueOf(card, tomorrow) >= highCard && valueOf(card, tomorrow) > valueOf(card, now.today)) {
            return why::KeptForTomorrow{card, tomorrow};
        }
    }
    return std::nullopt;
}

/// The pile must be one that does not blow itself up.
Why whyThisPile(const Snapshot& now, const Cards& pile) {
    const int total = totalOf(pile, now.today);
    const FuseLength threat = shortestUnseenFuse(now);
    if (const auto bomb = liveBomb(pile, now.today)) {
        return total > fuseOf(*bomb, now.today) ? Why(why::BombAndDefuser{fuseOf(*bomb, now.today), total})
                                                : why::UnderOwnBomb{fuseOf(*bomb, now.today), total};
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
    if (const auto why = isUnopposed(now) ? std::nullopt : whyTomorrow(now, pile)) {
        return *why;
    }
    if (pile.size() == now.piles[now.turn].size()) {
        return whyPass(now, advice);
    }
    if (PileOdds::of(advice.best()).wins < seldom) { // as is so of every pile that blows itself up
        return why::SwapForNewCards{pile.size()};
    }
    if (hasNothingToWin(now)) {
        return why::DeniesACow{};
    }
    return isUnopposed(now) ? why::Unopposed{} : whyToday(now, pile).value_or(whyThisPile(now, pile));
}

Why whyInSides(const Snapshot& now, const Advice& advice, const PerSeat<Cards>& piles) {
    const Seats party = now.rules.sides.partyOf(now.turn);
    unsigned specialKinds = 0;
    for (const Seat seat : party) {
        specialKinds |= PackedCards(piles[seat]).specialKinds();
    }
    const std::optional<Card> bomb = liveBomb(specialKinds, now.today);
    const auto standingTotal = [&](Seat seat) {
        return blowsUp(piles[seat], burningFuse(bomb, now.today), now.today)
                   ? -1
                   : totalOf(piles[seat], now.today);
    };
    const Seat highest = std::ranges::max(party, {}, standingTotal);
    const int total = standingTotal(highest);
    if (advice.allAreAlike() || total <= std::max(0, standingTotal(now.turn)) ||
        PileOdds::of(advice.best()).wins < seldom) {
        return whyOf(now, advice);
    }

    const Cards toPlay =
        *stillToPlay({.pile = piles[now.turn], .kept = {}, .bomb = {}}, knownCards(now.piles[now.turn]));
    if (bomb && toPlay.contains(*bomb)) {
        return why::BombForPartner{highest, total, fuseOf(*bomb, now.today)};
    }
    const std::optional<Card> held = liveBomb(knownCards(now.hands[now.turn]), now.today);
    if (held && blowsUp(piles[highest], fuseOf(*held, now.today), now.today)) {
        return why::SparesPartner{highest, total};
    }
    return why::PartnerGoesHigher{highest, total, toPlay.empty()};
}

} // namespace gavestan::unexploded_cow
