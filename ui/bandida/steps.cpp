#include "ui/bandida/steps.h"

#include "ui/bandida/pieces.h"

namespace gavestan::bandida {
namespace {

Sound mooOf(Cow cow) {
    return byCow(cow, Sound::Cow, Sound::Bull, Sound::GoldenCow);
}

Steps act(const Dealt& /*dealt*/, const Table& table) {
    Step layOut(timing::slide);
    layOut.add(Zone(Place::Deck), std::nullopt, deckSize).with(Sound::Shuffle);
    for (const Seat seat : allSeats(table.seatCount)) {
        layOut.add(Zone(Place::Hideout, seat), faceOf(Piece::Bandit))
            .add(Zone(Place::Lassos, seat), faceOf(Piece::Lasso), table.rules.lassos.value_or(0));
    }
    Steps steps{layOut};
    const int dealt = pileSize(table.seatCount);
    for (const Seat seat : allSeats(table.seatCount)) {
        steps.emplace_back(timing::deal)
            .move({Zone(Place::Deck), Zone(Place::Pile, seat)}, dealt)
            .with(Sound::Deal);
    }
    steps.emplace_back(timing::sweep)
        .move({Zone(Place::Deck), Zone(Place::SetAside)}, deckSize - dealt * table.seatCount);
    return steps;
}

Steps act(const TurnedUp& turned, const Table& /*table*/) {
    return {Step(timing::turnUp)
                .light({turned.seat})
                .move({Zone(Place::Pile, turned.seat), Zone(Place::TurnedUp), faceOf(turned.cow)})
                .with(Sound::TurnUp)};
}

Steps act(const Left& left, const Table& /*table*/) {
    return {Step(timing::leave)
                .move({.from = Zone(Place::TurnedUp),
                       .to = Zone(Place::Pile, left.seat),
                       .face = faceOf(left.cow),
                       .put = CardMove::Put::Bottom})
                .with(Sound::Deal)};
}

Steps act(const Stolen& stolen, const Table& /*table*/) {
    Step pounce(timing::pounce);
    pounce.move({Zone(Place::Hideout, stolen.thief), Zone(Place::OnTheCow), faceOf(Piece::Bandit)})
        .with(Sound::Steal);
    if (stolen.onLastCall) {
        return {pounce.lastingAtLeast(timing::read.rest)};
    }
    return {
        pounce.with(Reaction{stolen.thief,
                             Mood::Glad,
                             {[] { return Tr::tr("Mine!"); }, [] { return Tr::tr("Nobody saw that…"); }}})};
}

Steps act(const TheftSettled& theft, const Table& /*table*/) {
    const bool takenBack = theft.outcome == TheftSettled::Outcome::TakenBack;
    const Zone ranch(Place::Ranch, theft.owner());
    const Face cow = faceOf(theft.cow);

    Step withdraw(takenBack ? timing::lasso : timing::slide);
    withdraw.move({Zone(Place::OnTheCow), Zone(Place::Hideout, theft.thief), faceOf(Piece::Bandit)});
    Step goHome(takenBack ? timing::pull : timing::trot);
    goHome.move({Zone(Place::TurnedUp), ranch, cow})
        .edit(theft.owner(), [points = valueOf(theft.cow)](SeatStatus& status) { status.score += points; })
        .with(mooOf(theft.cow));

    if (takenBack) {
        withdraw.flip(Zone(Place::Lassos, theft.rival), faceOf(Piece::Lasso), faceOf(Piece::SpentLasso))
            .with(Effect{Effect::Kind::ThrowRope, theft.rival, Zone(Place::TurnedUp), cow})
            .with(Sound::Lasso);
        goHome.with(Effect{Effect::Kind::PullRope, theft.rival, ranch, cow})
            .with(Reaction{theft.rival, Mood::Glad, {[] { return Tr::tr("Not so fast!"); }}})
            .with(Reaction{theft.thief, Mood::Dismayed, {[] { return Tr::tr("Hey, my cow!"); }}});
    } else if (theft.cow == Cow::Golden) {
        goHome.with(Reaction{theft.thief, Mood::Glad, {[] { return Tr::tr("Pure gold!"); }}})
            .with(Reaction{theft.rival, Mood::Dismayed});
    }
    return {withdraw, goHome};
}

Steps act(const Skipped& /*skipped*/, const Table& /*table*/) {
    return {Step(timing::read)};
}

Steps act(const Ended& ended, const Table& /*table*/) {
    return {Step(ended.inStandstill ? timing::read : timing::glance)};
}

} // namespace

Steps stepsOf(const Event& event, const Table& table) {
    return std::visit([&](const auto& happened) { return act(happened, table); }, event);
}

} // namespace gavestan::bandida
