#include "core/unexploded_cow/bots.h"

#include <tuple>

namespace gavestan::unexploded_cow {
namespace {

/// The shortest fuse that rivals have probably played or will play, if a Bomb is likelier than not.
std::optional<Card> fearedBomb(const Snapshot& now, const Cards& own) {
    int rivalCards = 0;
    int unseenCards = now.deck.size();
    for (const Seat seat : allSeats(now.seatCount)) {
        if (seat != now.turn) {
            rivalCards += now.herders[seat].passed ? now.piles[seat].size() : handSize;
            unseenCards += handSize;
        }
    }
    int unseenBombs = 0;
    for (const Card bomb : {Card::Bomb12, Card::Bomb13, Card::Bomb14, Card::Bomb15}) {
        if (now.rules.specials && !now.used.contains(bomb) && !own.contains(bomb)) {
            ++unseenBombs;
            if (3 * unseenBombs * rivalCards >= 2 * unseenCards) { // two thirds of a Bomb expected
                return bomb;
            }
        }
    }
    return std::nullopt;
}

/// Piles compare by these, in order: it survives; its total, plus 4 for a Bomb that may blow up higher
/// piles; it keeps a Defuser that it does not need; it sheds weak cards, since hands refill for free.
auto merit(const Cards& pile, std::optional<Card> feared) {
    const int total = totalOf(pile);
    const bool survives = !blowsUp(pile, shortestFuse(pile, feared));
    const bool wastesDefuser = pile.contains(Card::Defuser) && !isOverTheFuse(pile, Card::Bomb12);
    return std::tuple(survives, total + (shortestFuse(pile) ? 4 : 0), !wastesDefuser, pile.size());
}

Cards subsetOf(const Cards& cards, unsigned members) {
    Cards subset;
    for (const Card card : cards) {
        if ((members & 1U) != 0) {
            subset.push_back(card);
        }
        members >>= 1U;
    }
    return subset;
}

Cards joined(Cards cards, const Cards& more) {
    for (const Card card : more) {
        cards.push_back(card);
    }
    return cards;
}

} // namespace

Move Bots::ruleOfThumb(const View<UnexplodedCow>& view, Random& random) {
    const Snapshot& now = view.now;
    const Cards hand = knownCards(now.hands[now.turn]);
    const Cards pile = knownCards(now.piles[now.turn]);
    const std::optional<Card> feared = fearedBomb(now, joined(pile, hand));

    Cards best = subsetOf(hand, now.mustPlay(now.turn) ? 1 : 0);
    for (unsigned members = 1; members < 1U << static_cast<unsigned>(hand.size()); ++members) {
        const Cards added = subsetOf(hand, members);
        if (merit(joined(pile, added), feared) > merit(joined(pile, best), feared)) {
            best = added;
        }
    }
    return best.empty() ? Move::Pass : play(random.pick(best));
}

Move Bots::greedy(const View<UnexplodedCow>& view, Random& random) {
    return play(random.pick(knownCards(view.now.hands[view.now.turn])));
}

} // namespace gavestan::unexploded_cow
