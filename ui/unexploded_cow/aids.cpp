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
void addFuses(OwnPile& own, const Snapshot& now, Seat viewer, const Cards& planned) {
    if (!now.rules.specials || planned.contains(Card::Defuser)) {
        return;
    }
    for (const Card card : allCards) {
        if (!isBomb(card)) {
            continue;
        }
        if (planned.contains(card)) {
            own.threats.push_back(fuseOf(card));
            return;
        }
        if (!now.used.contains(card) && !now.hands[viewer].contains(card)) {
            own.threats.push_back(fuseOf(card));
        }
    }
}

Meter meterOf(const OwnPile& own) {
    constexpr int fewestCellsWithNoBombs = 20;
    const Phrase description = [total = own.total, blowsItselfUp = own.blowsItselfUp] {
        const QString words =
            blowsItselfUp ? Tr::tr("Total: %1. Your own Bomb would blow this pile up.") : Tr::tr("Total: %1");
        return total ? words.arg(digits(*total)) : QString();
    };
    Meter meter{.title = Tr::phrase("Total"),
                .value = own.total,
                .description = description,
                .isAlarming = own.blowsItselfUp,
                .plainCells = own.fuses.empty() ? std::max(fewestCellsWithNoBombs, own.total.value_or(0))
                                                : own.fuses.front() - 1,
                .endArt = own.threats.empty() ? "" : "blast-big",
                .detail = own};
    for (const int fuse : own.fuses) {
        meter.marks.push_back({fuse, std::ranges::count(own.threats, fuse) > 0 ? "fuse-bomb" : ""});
    }
    return meter;
}

} // namespace

Readouts aidsFor(const Snapshot& now, Seat viewer, const std::vector<FaceCode>& chosen) {
    CardTally unseen{Tr::phrase("Not seen yet")};
    OwnPile own;
    for (const Card card : allCards) {
        if (copiesOf(card, now.rules.specials) > 0) {
            unseen.counts.push_back({FaceCode(card), unseenCopies(now, card)});
            if (isBomb(card)) {
                own.fuses.push_back(fuseOf(card));
            }
        }
    }
    Cards planned = knownCards(now.piles[viewer]);
    own.playedCount = planned.size();
    own.playedTotal = totalOf(planned);
    own.chosen = chosen;
    for (const FaceCode face : chosen) {
        planned.push_back(face.as<Card>());
    }
    if (!planned.empty()) {
        own.total = totalOf(planned);
        own.blowsItselfUp = blowsUp(planned, shortestFuse(planned));
    }
    own.isProtected = planned.contains(Card::Defuser);
    addFuses(own, now, viewer, planned);
    return {unseen, meterOf(own)};
}

} // namespace gavestan::unexploded_cow
