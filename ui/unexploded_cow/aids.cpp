#include "ui/unexploded_cow/aids.h"

#include "ui/words/player_wording.h"

namespace gavestan::unexploded_cow {
namespace {

int unseenCopies(const Snapshot& now, Card card) {
    std::ptrdiff_t seen = std::ranges::count(now.used, card);
    for (const Seat seat : allSeats(now.seatCount)) {
        seen += std::ranges::count(now.hands[seat], card) + std::ranges::count(now.piles[seat], card);
    }
    return copiesOf(card, now.rules.specials) - static_cast<int>(seen);
}

/// The piles of a seat and its partners, as they would be with the cards that are chosen.
struct Planned {
    const Snapshot& now;
    const ChosenCards& chosen;
    Seats party;

    Cards pileOf(Seat seat) const {
        Cards pile = knownCards(now.piles[seat]);
        std::ranges::transform(chosen[seat], std::back_inserter(pile), cardIn);
        return pile;
    }

    std::optional<Seat> playerOf(Card card) const {
        const auto* found =
            std::ranges::find_if(party, [&](Seat seat) { return pileOf(seat).contains(card); });
        return found == party.end() ? std::nullopt : std::optional(*found);
    }

    std::optional<Card> bomb() const {
        unsigned specialKinds = 0;
        for (const Seat seat : party) {
            specialKinds |= PackedCards(pileOf(seat)).specialKinds();
        }
        return liveBomb(specialKinds, now.today);
    }

    bool isDoomed(Seat seat) const {
        return blowsUp(pileOf(seat), burningFuse(bomb(), now.today), now.today);
    }
};

/// None threatens a pile with a Defuser, and none that is longer than its side's own matters.
void addThreats(OwnPile& own, const Planned& planned) {
    const Snapshot& now = planned.now;
    if (own.isProtected || now.today == Weather::Rain) {
        return;
    }
    for (const Card card : allCards) {
        if (!now.rules.specials || !isBomb(card)) {
            continue;
        }
        const bool isHeld =
            std::ranges::any_of(planned.party, [&](Seat seat) { return now.hands[seat].contains(card); });
        if (planned.playerOf(card) || (!now.used.contains(card) && !isHeld)) {
            own.threats.push_back(fuseOf(card, now.today));
        }
        if (planned.playerOf(card)) {
            return;
        }
    }
    if (own.hasLightning && std::ranges::count(own.threats, lightningsFuse) == 0) {
        own.threats.push_back(lightningsFuse);
    }
}

OwnPile ownPileOf(Seat seat, const Planned& planned) {
    const Snapshot& now = planned.now;
    OwnPile own;
    own.seat = seat;
    for (const Card card : allCards) {
        if (now.rules.specials && isBomb(card) && now.today != Weather::Rain) {
            own.fuses.push_back(fuseOf(card, now.today));
            own.litFuses.insert(own.litFuses.end(), planned.playerOf(card) ? 1 : 0, own.fuses.back());
        }
    }
    own.hasLightning = now.today == Weather::Thunder;
    if (own.hasLightning && own.fuses.empty()) {
        own.fuses.push_back(lightningsFuse);
    }

    const Cards played = knownCards(now.piles[seat]);
    own.playedCount = played.size();
    own.playedTotal = totalOf(played, now.today);
    own.chosen = planned.chosen[seat];
    if (const Cards pile = planned.pileOf(seat); !pile.empty()) {
        own.total = totalOf(pile, now.today);
        own.blowsItselfUp = planned.isDoomed(seat);
        own.isProtected = pile.contains(Card::Defuser);
    }
    addThreats(own, planned);
    return own;
}

/// Of a pile of the side's that the viewer's chosen cards would doom, where a partner is the cause or the
/// victim.
std::function<QString(const Players&)> warningFor(Seat viewer, const Planned& planned) {
    ChosenCards others = planned.chosen;
    others[viewer].clear();
    const Planned before{planned.now, others, planned.party};
    for (const Seat victim : planned.bomb() ? planned.party : Seats()) {
        const Seat bomber = *planned.playerOf(*planned.bomb());
        if (victim != bomber && planned.isDoomed(victim) && !before.isDoomed(victim)) {
            return [isOwn = victim == viewer, partner = victim == viewer ? bomber : victim,
                    total = totalOf(planned.pileOf(victim), planned.now.today)](const Players& players) {
                return (isOwn ? Tr::tr("Careful! %1's Bomb would blow up your %2.")
                              : Tr::tr("Careful! This Bomb would blow up %1's %2."))
                    .arg(playerName(players[partner]), digits(total));
            };
        }
    }
    return {};
}

Meter meterOf(const OpenPiles& piles) {
    const OwnPile& own = piles.own;
    constexpr int fewestCellsWithNoBombs = 20;
    const Phrase description = [total = own.total, blowsItselfUp = own.blowsItselfUp,
                                isAlone = piles.partners.empty(),
                                isStruck = own.hasLightning && own.total > lightningsFuse] {
        const QString bombed = isAlone ? Tr::tr("Total: %1. Your own Bomb would blow this pile up.")
                                       : Tr::tr("Total: %1. Your side's Bomb would blow this pile up.");
        const QString doom = isStruck ? Tr::tr("Total: %1. The lightning would blow this pile up.") : bombed;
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
                .detail = piles};
    for (const int fuse : own.fuses) {
        const QString art =
            own.hasLightning && fuse == lightningsFuse ? artOf(Weather::Thunder) : "fuse-bomb";
        meter.marks.push_back({fuse, std::ranges::count(own.threats, fuse) > 0 ? art : QString()});
    }
    return meter;
}

} // namespace

Readouts aidsFor(const Snapshot& now, Seat viewer, const ChosenCards& chosen) {
    CardTally unseen{Tr::phrase("Not seen yet")};
    for (const Card card : allCards) {
        if (copiesOf(card, now.rules.specials) > 0) {
            unseen.counts.push_back({*faceOf(card, now.today), unseenCopies(now, card)});
        }
    }
    if (now.today == Weather::Wind) { // so that today's numbers run upwards
        std::reverse(unseen.counts.begin(), unseen.counts.begin() + valueOf(Card::Eight, Weather::Sun));
    }

    const Planned planned{now, chosen, now.rules.sides.partyOf(viewer)};
    OpenPiles piles{ownPileOf(viewer, planned), {}};
    for (const Seat partner : now.rules.sides.partnersOf(viewer)) {
        piles.partners.push_back(ownPileOf(partner, planned));
    }
    return {.tally = unseen, .meter = meterOf(piles), .warning = warningFor(viewer, planned)};
}

} // namespace gavestan::unexploded_cow
