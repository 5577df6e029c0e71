#include "ui/bandida/steps.h"

#include "ui/bandida/pieces.h"

namespace gavestan::bandida {

// In milliseconds at the normal pace.
namespace timing {

using namespace gavestan::timing;

constexpr Motion retreat{.duration = 180};
constexpr Motion turnUp{.duration = 320};
constexpr Motion leave{.duration = 400, .rest = 150};
constexpr Motion runAway{.duration = 900, .rest = 200, .path = Path::Trot};
constexpr Motion pounce{.duration = 300, .rest = 60, .path = Path::Pounce};
constexpr Motion fling{.duration = 400};
constexpr Motion pull{.duration = 450, .rest = 200};

/// Of any step, in a game that is being run to its end.
constexpr int hurried = 140;

} // namespace timing

namespace {

constexpr Sound stealSound{"steal"};
constexpr Sound lassoSound{"lasso"};
constexpr Sound thunderSound{"thunder"};
constexpr Sound cowSound{"cow"};
constexpr Sound bullSound{"bull"};
constexpr Sound goldenCowSound{"golden-cow"};

Sound mooOf(Cow cow) {
    return byCow(cow, cowSound, bullSound, goldenCowSound);
}

Steps act(const Dealt& /*dealt*/, const Table& table) {
    Step layOut(timing::slide);
    layOut.add(Zone(ZoneKind::Deck), std::nullopt, deckSize).with(sound::shuffle);
    for (const Seat seat : allSeats(table.seatCount)) {
        layOut.add(Zone(ZoneKind::Hideout, seat), faceOf(Piece::Bandit))
            .add(Zone(ZoneKind::Lassos, seat), faceOf(Piece::Lasso), lassosKeptBy(seat, table.rules))
            .edit(seat, [points = pointsFor(table.rules.headStart[seat], table.seatCount)](
                            SeatStatus& status) { status.score = points; });
    }
    Steps steps{layOut};
    const int dealt = pileSize(table.seatCount);
    for (const Seat seat : allSeats(table.seatCount)) {
        steps.emplace_back(timing::deal)
            .move({Zone(ZoneKind::Deck), Zone(ZoneKind::Pile, seat)}, dealt)
            .with(sound::deal);
    }
    steps.emplace_back(timing::sweep)
        .move({Zone(ZoneKind::Deck), Zone(ZoneKind::SetAside)}, deckSize - dealt * table.seatCount);
    return steps;
}

Steps act(const DayBegan& began, const Table& /*table*/) {
    return {turnOfTheDay(began)};
}

Steps act(const TurnedUp& turned, const Table& table) {
    return {Step(timing::turnUp)
                .about(turned.seat)
                .told(Step::Telling::After)
                .light({turned.seat})
                .move({Zone(ZoneKind::Pile, turned.seat), Zone(ZoneKind::TurnedUp),
                       faceOf({turned.cow, table.today})})
                .with(sound::turnUp)};
}

Steps act(const Left& left, const Table& /*table*/) {
    return {Step(timing::leave)
                .about(left.seat)
                .move({.from = Zone(ZoneKind::TurnedUp),
                       .to = Zone(ZoneKind::Pile, left.seat),
                       .face = faceOf({left.cow, left.returnsIn}),
                       .put = CardMove::Put::Bottom})
                .with(sound::deal)};
}

Steps act(const RanAway& ran, const Table& /*table*/) {
    return {Step(timing::runAway)
                .about(ran.seat)
                .move({.from = Zone(ZoneKind::TurnedUp),
                       .to = Zone(ZoneKind::RunAway),
                       .face = faceOf({ran.cow, Weather::Sun}),
                       .put = CardMove::Put::Sorted})
                .with(thunderSound)};
}

Steps act(const Stolen& stolen, const Table& /*table*/) {
    Step pounce(timing::pounce);
    pounce.move({Zone(ZoneKind::Hideout, stolen.thief), Zone(ZoneKind::OnTheCow), faceOf(Piece::Bandit)})
        .about(stolen.thief)
        .with(stealSound);
    if (stolen.onLastCall) {
        return {pounce.lastingAtLeast(timing::glance.rest)};
    }
    return {pounce.with(Reaction{stolen.thief, Mood::Glad, Cue::Bold})};
}

Steps act(const TheftSettled& theft, const Table& table) {
    const Sides& sides = table.rules.sides;
    const bool takenBack = theft.outcome == TheftSettled::Outcome::TakenBack;
    const Zone ranch(ZoneKind::Ranch, sides.keeperFor(theft.owner()));
    const Face cow = faceOf({theft.cow, theft.weather});

    Step withdraw(takenBack ? timing::fling : timing::retreat);
    withdraw.about(theft.rival);
    withdraw.move({Zone(ZoneKind::OnTheCow), Zone(ZoneKind::Hideout, theft.thief), faceOf(Piece::Bandit)});
    Step goHome(takenBack ? timing::pull : timing::trot);
    goHome.move({Zone(ZoneKind::TurnedUp), ranch, cow}).with(mooOf(theft.cow));
    for (const Seat gainer : sides.partyOf(theft.owner())) {
        goHome.edit(gainer, [points = theft.points()](SeatStatus& status) { status.score += points; });
    }

    if (takenBack) {
        if (takesALasso(theft.weather)) {
            withdraw.flip(Zone(ZoneKind::Lassos, sides.keeperFor(theft.rival)), faceOf(Piece::Lasso),
                          faceOf(Piece::SpentLasso));
        }
        withdraw.with(Effect{EffectCode(RopeEffect::Throw), theft.rival, Zone(ZoneKind::TurnedUp), cow})
            .with(lassoSound);
        goHome.with(Effect{EffectCode(RopeEffect::Pull), theft.rival, ranch, cow})
            .with(Reaction{theft.rival, Mood::Glad, Cue::Triumph})
            .with(Reaction{theft.thief, Mood::Dismayed, Cue::Setback});
    } else if (theft.points() >= valueOf(Cow::Golden)) {
        goHome.with(Reaction{theft.thief, Mood::Glad, Cue::Triumph})
            .with(Reaction{theft.rival, Mood::Dismayed});
    }
    return {withdraw, goHome};
}

Steps act(const Skipped& skipped, const Table& /*table*/) {
    return {Step(timing::glance).about(skipped.seat)};
}

Steps act(const Ended& ended, const Table& /*table*/) {
    return {Step(ended.inStandstill ? timing::read : timing::glance)};
}

} // namespace

Steps stepsOf(const Event& event, const Table& table, Weather today) {
    Table then;
    then.rules = table.rules;
    then.seatCount = table.seatCount;
    then.today = today;
    Steps steps = std::visit([&](const auto& happened) { return act(happened, then); }, event);
    for (Step& step : steps) {
        step.inAHurry(timing::hurried);
    }
    return steps;
}

} // namespace gavestan::bandida
