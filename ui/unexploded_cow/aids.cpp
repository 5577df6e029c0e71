#include "ui/unexploded_cow/aids.h"

namespace gavestan::unexploded_cow {
namespace {

int unseenCopies(const Snapshot& now, Card card) {
    std::ptrdiff_t seen = std::ranges::count(now.used, card);
    for (const Seat seat : allSeats(now.seatCount)) {
        seen += std::ranges::count(now.hands[seat], card) + std::ranges::count(now.piles[seat], card);
    }
    return copiesOf(card, now.rules.specials) - static_cast<int>(seen);
}

/// None threatens a pile with a Defuser, and none that is longer than the pile's own matters.
void addFuses(MemoryAids& aids, const Snapshot& now, Seat viewer, const Cards& planned) {
    if (!now.rules.specials || planned.contains(Card::Defuser)) {
        return;
    }
    for (const Card card : allCards) {
        if (!isBomb(card)) {
            continue;
        }
        if (planned.contains(card)) {
            aids.limits.push_back(fuseOf(card));
            return;
        }
        if (!now.used.contains(card) && !now.hands[viewer].contains(card)) {
            aids.limits.push_back(fuseOf(card));
        }
    }
}

} // namespace

MemoryAids aidsFor(const Snapshot& now, Seat viewer, const std::vector<FaceCode>& chosen) {
    MemoryAids aids;
    for (const Card card : allCards) {
        if (copiesOf(card, now.rules.specials) > 0) {
            aids.unseen.push_back({FaceCode(card), unseenCopies(now, card)});
            if (isBomb(card)) {
                aids.allLimits.push_back(fuseOf(card));
            }
        }
    }
    Cards planned = knownCards(now.piles[viewer]);
    aids.playedCount = planned.size();
    aids.playedTotal = totalOf(planned);
    aids.chosen = chosen;
    for (const FaceCode face : chosen) {
        planned.push_back(face.as<Card>());
    }
    if (!planned.empty()) {
        aids.ownTotal = totalOf(planned);
        aids.isOverLimit = blowsUp(planned, shortestFuse(planned));
    }
    aids.isProtected = planned.contains(Card::Defuser);
    addFuses(aids, now, viewer, planned);
    return aids;
}

} // namespace gavestan::unexploded_cow
