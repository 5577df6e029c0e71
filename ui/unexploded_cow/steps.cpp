#include "ui/unexploded_cow/steps.h"

#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {
namespace {

using Take = CardMove::Take;

constexpr Sound cowSound{"cow"};
constexpr Sound fuseSound{"fuse"};
constexpr Sound bombSound{"bomb"};
constexpr Sound defuserSound{"defuser"};

auto stamped(Stamp stamp) {
    return [stamp](SeatStatus& status) { status.stamp = StampCode(stamp); };
}

void unstamp(SeatStatus& status) {
    status.stamp.reset();
}

Steps act(const Opened& /*opened*/, const Table& table) {
    Step herd(timing::scatter);
    for (const Seat seat : allSeats(table.seatCount)) {
        herd.move({Zone(ZoneKind::Bag), Zone(ZoneKind::Pasture, seat), cowFace}, startingCows);
    }
    return {Step(timing::slide)
                .add(Zone(ZoneKind::Deck), std::nullopt, sortedDeck(table.rules).size())
                .add(Zone(ZoneKind::Bag), cowFace, startingCows * table.seatCount)
                .with(sound::shuffle),
            herd.with(cowSound)};
}

Steps act(const Drew& drew, const Table& /*table*/) {
    Step draw(timing::deal);
    for (const Seen<Card> card : drew.cards) {
        draw.move({Zone(ZoneKind::Deck), Zone(ZoneKind::Hand, drew.seat), faceOf(card), Take::Top,
                   CardMove::Put::Sorted});
    }
    return {draw.with(sound::deal)};
}

Steps act(const Shuffled& shuffled, const Table& /*table*/) {
    return {Step(timing::sweep)
                .move({Zone(ZoneKind::Used), Zone(ZoneKind::Deck)}, shuffled.cardCount)
                .lastingAtLeast(timing::read.rest)
                .with(sound::shuffle)};
}

Steps act(const ChallengeBegan& began, const Table& table) {
    Step ring(timing::stamp);
    for (const Seat seat : allSeats(table.seatCount)) {
        ring.edit(seat, [leads = seat == began.leader](SeatStatus& status) { status.leads = leads; });
    }
    return {ring.light({began.leader}).lastingAtLeast(timing::glance.rest)};
}

Steps act(const CowFromBag& given, const Table& /*table*/) {
    return {Step().add(Zone(ZoneKind::Bag), cowFace),
            Step(timing::trot)
                .move({Zone(ZoneKind::Bag), Zone(ZoneKind::Pasture, given.seat), cowFace})
                .lastingAtLeast(timing::read.rest)
                .with(cowSound)};
}

Steps act(const Played& played, const Table& /*table*/) {
    return {Step(timing::slide)
                .move({Zone(ZoneKind::Hand, played.seat), Zone(ZoneKind::Pile, played.seat),
                       faceOf(played.card), Take::Matching})
                .with(sound::deal)};
}

Steps act(const Passed& passed, const Table& /*table*/) {
    return {Step(timing::stamp).light({passed.seat}).edit(passed.seat, stamped(Stamp::Passed))};
}

Steps act(const AllPassed& /*allPassed*/, const Table& /*table*/) {
    return {Step(timing::slide).light({}).showdown(true).lastingAtLeast(timing::glance.rest)};
}

Steps act(const Revealed& revealed, const Table& /*table*/) {
    Step turn(timing::reveal);
    for (const Card card : revealed.pile) {
        turn.flip(Zone(ZoneKind::Pile, revealed.seat), std::nullopt, faceOf(card));
    }
    return {turn.edit(revealed.seat, unstamp)
                .edit(revealed.seat,
                      [total = totalOf(revealed.pile)](SeatStatus& status) { status.total = total; })
                .with(sound::turnUp)};
}

Steps act(const FuseLit& lit, const Table& table) {
    const int fuse = fuseOf(lit.bomb);
    Step fizz(timing::suspense);
    for (const Seat seat : allSeats(table.seatCount)) {
        fizz.edit(seat, [fuse](SeatStatus& status) { status.limit = fuse; });
    }
    return {fizz.note([fuse] { return Tr::tr("Over %1, no Defuser? Boom!").arg(digits(fuse)); })
                .with(Effect{.code = EffectCode(FuseEffect::Sparks),
                             .zone = Zone(ZoneKind::Pile, lit.seat),
                             .face = faceOf(lit.bomb)})
                .with(fuseSound)};
}

Steps act(const OverTheFuse& over, const Table& /*table*/) {
    Step step(timing::burst);
    if (over.defused) {
        return {step.edit(over.seat, stamped(Stamp::Defused))
                    .with(defuserSound)
                    .with(Reaction{over.seat, Mood::Glad, {[] { return Tr::tr("Phew!"); }}})};
    }
    return {step.edit(over.seat, stamped(Stamp::BlewUp))
                .with(bombSound)
                .with(Reaction{
                    over.seat,
                    Mood::Dismayed,
                    {[] { return Tr::tr("Oops!"); }, [] { return Tr::tr("Is something burning?"); }}})};
}

Steps act(const Judged& judged, const Table& /*table*/) {
    Step verdict(timing::verdict);
    for (const Seat seat : judged.highest) {
        if (judged.hasWinner()) {
            verdict.light({seat}).edit(seat, stamped(Stamp::Won));
        } else {
            verdict.edit(seat, stamped(Stamp::Tied)).with(Reaction{seat, Mood::Dismayed, {[] {
                                                                       return Tr::tr("So close!");
                                                                   }}});
        }
    }
    return {verdict};
}

Steps act(const Collected& collected, const Table& /*table*/) {
    return {
        Step(timing::hop)
            .move(
                {Zone(ZoneKind::Pasture, collected.seat), Zone(ZoneKind::Collected, collected.seat), cowFace})
            .edit(collected.seat, [](SeatStatus& status) { ++status.score; })
            .with(cowSound)
            .with(Reaction{collected.seat,
                           Mood::Glad,
                           {[] { return Tr::tr("Come here, cow!"); }, [] { return Tr::tr("Hooray!"); }}})};
}

Steps act(const NothingToCollect& nothing, const Table& /*table*/) {
    return {Step(timing::glance).with(Reaction{nothing.seat, Mood::Dismayed, {[] {
                                                   return Tr::tr("Where is my cow?");
                                               }}})};
}

Steps act(const Cleared& cleared, const Table& table) {
    Step sweep(timing::sweep);
    sweep.showdown(false).light({}).with(sound::deal);
    for (const Seat seat : allSeats(table.seatCount)) {
        sweep.edit(seat, unstamp).edit(seat, [](SeatStatus& status) {
            status.total.reset();
            status.limit.reset();
        });
        for (const Card card : cleared.piles[seat]) {
            sweep.move({Zone(ZoneKind::Pile, seat), Zone(ZoneKind::Used), faceOf(card), Take::Matching});
        }
    }
    return {Step().thenWait(), sweep};
}

Steps act(const Ended& /*ended*/, const Table& /*table*/) {
    return {};
}

} // namespace

Steps stepsOf(const Event& event, const Table& table) {
    return std::visit([&](const auto& happened) { return act(happened, table); }, event);
}

} // namespace gavestan::unexploded_cow
