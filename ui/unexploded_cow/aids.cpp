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
    if (planned.contains(Card::Defuser) || now.today == Weather::Rain) {
        return;
    }
    for (const Card card : allCards) {
        if (!now.rules.specials || !isBomb(card)) {
            continue;
        }
        if (planned.contains(card) || (!now.used.contains(card) && !now.hands[viewer].contains(card))) {
            own.threats.push_back(fuseOf(card, now.today));
        }
        if (planned.contains(card)) {
            return;
        }
    }
    if (own.hasLightning && std::ranges::count(own.threats, lightningsFuse) == 0) {
        own.threats.push_back(lightningsFuse);
    }
}

Meter meterOf(const OwnPile& own) {
    constexpr int fewestCellsWithNoBombs = 20;
    const Phrase description = [total = own.total, blowsItselfUp = own.blowsItselfUp,
                                isStruck = own.hasLightning && own.total > lightningsFuse] {
        const QString doom = isStruck ? Tr::tr("Total: %1. The lightning would blow this pile up.")
                                      : Tr::tr("Total: %1. Your own Bomb would blow this pile up.");
        const QString words = blowsItselfUp ? doom : Tr::tr("Total: %1");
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
        const QString art =
            own.hasLightning && fuse == lightningsFuse ? artOf(Weather::Thunder) : "fuse-bomb";
        meter.marks.push_back({fuse, std::ranges::count(own.threats, fuse) > 0 ? art : QString()});
    }
    return meter;
}

} // namespace

Readouts aidsFor(const Snapshot& now, Seat viewer, const std::vector<FaceCode>& chosen) {
    CardTally unseen{Tr::phrase("Not seen yet")};
    OwnPile own;
    for (const Card card : allCards) {
        if (copiesOf(card, now.rules.specials) > 0) {
            unseen.counts.push_back({*faceOf(card, now.today), unseenCopies(now, card)});
            if (isBomb(card) && now.today != Weather::Rain) {
                own.fuses.push_back(fuseOf(card, now.today));
            }
        }
    }
    if (now.today == Weather::Wind) { // so that today's numbers run upwards
        std::reverse(unseen.counts.begin(), unseen.counts.begin() + valueOf(Card::Eight, Weather::Sun));
    }
    own.hasLightning = now.today == Weather::Thunder;
    if (own.hasLightning && own.fuses.empty()) {
        own.fuses.push_back(lightningsFuse);
    }
    Cards planned = knownCards(now.piles[viewer]);
    own.playedCount = planned.size();
    own.playedTotal = totalOf(planned, now.today);
    own.chosen = chosen;
    for (const FaceCode face : chosen) {
        planned.push_back(cardIn(face));
    }
    if (!planned.empty()) {
        own.total = totalOf(planned, now.today);
        own.blowsItselfUp = isDoomed(planned, now.today);
    }
    own.isProtected = planned.contains(Card::Defuser);
    addFuses(own, now, viewer, planned);
    return {unseen, meterOf(own)};
}

} // namespace gavestan::unexploded_cow
