#include "ui/unexploded_cow/steps.h"

#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {

// In milliseconds at the normal pace.
namespace timing {

using namespace gavestan::timing;

constexpr Motion scatter{.duration = 500, .stagger = 40, .path = Path::Hop};
constexpr Motion stamp{.duration = 200, .rest = 200};
/// With nobody left to ask before a showdown, a card goes down in this time.
constexpr int hurriedMove = 170;

// A showdown, in its order.
constexpr Motion lineUp{.duration = 500};
constexpr Motion reveal{.duration = 340, .stagger = 20};
constexpr Motion dropFuse{.duration = 400};
constexpr int fizzling = 1000;
constexpr Motion race{.duration = 1200};
constexpr Motion burst{.duration = 600};
constexpr Motion verdict{.duration = 400};
constexpr Motion goHome{.duration = 800};
constexpr Motion rainbow{.duration = 1100, .path = Path::Hop};

} // namespace timing

namespace {

using Take = CardMove::Take;

constexpr Sound cowSound{"cow"};
constexpr Sound fuseSound{"fuse"};
constexpr Sound thunderSound{"thunder"};
constexpr Sound bombSound{"bomb"};
constexpr Sound defuserSound{"defuser"};

auto stamped(Stamp stamp) {
    return [stamp](SeatStatus& status) { status.stamp = StampCode(stamp); };
}

auto showing(Figure figure, int number) {
    return [figure, number](SeatStatus& status) { status.figures[FigureCode(figure)] = number; };
}

void unstamp(SeatStatus& status) {
    status.stamp.reset();
}

Steps act(const Opened& /*opened*/, const Table& table) {
    Step herd(timing::scatter);
    int cows = 0;
    for (const Seat seat : allSeats(table.seatCount)) {
        const int grazing = startingHerders(table.rules)[seat].pasture;
        herd.move({Zone(ZoneKind::Bag), Zone(ZoneKind::Pasture, seat), cowFace}, grazing);
        cows += grazing;
    }
    for (const Seat seat : allSeats(table.seatCount)) {
        const int collected = startingHerders(table.rules)[seat].collected;
        herd.move({Zone(ZoneKind::Bag), Zone(ZoneKind::Collected, seat), cowFace}, collected)
            .edit(seat, [collected](SeatStatus& status) { status.score = collected; });
        cows += collected;
    }
    return {Step(timing::slide)
                .add(Zone(ZoneKind::Deck), std::nullopt, sortedDeck(table.rules).size())
                .add(Zone(ZoneKind::Bag), cowFace, cows)
                .with(sound::shuffle),
            herd.with(cowSound)};
}

auto facesIn(Weather weather) {
    return [weather](FaceCode face) { return *faceOf(cardIn(face), weather); };
}

Steps act(const DayBegan& began, const Table& table) {
    Step turn = turnOfTheDay(began);
    for (const Seat seat : allSeats(table.seatCount)) {
        turn.reface(Zone(ZoneKind::Hand, seat), facesIn(began.weather));
    }
    return {turn};
}

Steps act(const Drew& drew, const Table& table) {
    Step draw(timing::deal);
    for (const Seen<Card> card : drew.cards) {
        draw.move({Zone(ZoneKind::Deck), Zone(ZoneKind::Hand, drew.seat), faceOf(card, table.today),
                   Take::Top, CardMove::Put::Sorted});
    }
    return {draw.about(drew.seat).with(sound::deal)};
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
    return {ring.about(began.leader).light({began.leader}).lastingAtLeast(timing::glance.rest)};
}

Steps act(const CowFromBag& given, const Table& /*table*/) {
    return {Step().add(Zone(ZoneKind::Bag), cowFace).about(given.seat),
            Step(timing::trot)
                .move({Zone(ZoneKind::Bag), Zone(ZoneKind::Pasture, given.seat), cowFace})
                .with(Effect{.code = EffectCode(CowEffect::Bag), .zone = Zone(ZoneKind::Bag)})
                .lastingAtLeast(timing::read.rest)
                .with(cowSound)};
}

Steps act(const Played& played, const Table& table) {
    return {Step(timing::slide)
                .move({Zone(ZoneKind::Hand, played.seat), Zone(ZoneKind::Pile, played.seat),
                       faceOf(played.card, table.today), Take::Matching})
                .about(played.seat)
                .inAHurry(timing::hurriedMove)
                .with(sound::deal)};
}

Steps act(const Passed& passed, const Table& /*table*/) {
    Step stamp(timing::stamp);
    stamp.light({passed.seat})
        .edit(passed.seat, stamped(Stamp::Passed))
        .about(passed.seat)
        .inAHurry(timing::hurriedMove);
    return {passed.cause == Passed::Cause::OutOfCards
                ? stamp.with(Reaction{passed.seat, Mood::Glad, Cue::Bold})
                : stamp};
}

/// The events of the showdown that has just begun, by kind.
template <class Kind>
std::vector<Kind> allOf(std::span<const Event> fromAllPassed) {
    std::vector<Kind> found;
    for (const Event& event : fromAllPassed) {
        if (std::holds_alternative<Judged>(event)) {
            break;
        }
        if (const Kind* wanted = std::get_if<Kind>(&event)) {
            found.push_back(*wanted);
        }
    }
    return found;
}

Step dropFuse(const FuseLit& lit, const Table& table) {
    Step drop(timing::dropFuse);
    for (const Seat seat : allSeats(table.seatCount)) {
        drop.edit(seat, showing(Figure::Fuse, lit.fuse));
        if (!lit.bomb) {
            drop.edit(seat, showing(Figure::Lightning, 1));
        }
    }
    if (!lit.bomb) {
        return drop.with(thunderSound);
    }
    return drop
        .with(Effect{.code = EffectCode(CowEffect::Sparks),
                     .zone = Zone(ZoneKind::Pile, lit.seat),
                     .face = faceOf(lit.bomb, table.today)})
        .with(fuseSound);
}

/// All the wet Bombs share the time of one, so that the showdown is no longer for them.
Steps fizzle(const std::vector<Fizzled>& bombs, const Table& table) {
    Steps steps;
    for (const Fizzled& wet : bombs) {
        Step& step =
            steps.emplace_back(Motion{.duration = timing::fizzling / static_cast<int>(bombs.size())});
        step.with(Effect{.code = EffectCode(CowEffect::Fizzle),
                         .zone = Zone(ZoneKind::Pile, wet.seat),
                         .face = faceOf(wet.bomb, table.today)})
            .with(defuserSound);
        for (const Seat seat : allSeats(table.seatCount)) {
            step.edit(seat, showing(Figure::Fizzled, 1));
        }
    }
    return steps;
}

Step burst(const std::vector<OverTheFuse>& piles) {
    Step step(timing::burst);
    for (const OverTheFuse& over : piles) {
        step.edit(over.seat, stamped(over.defused ? Stamp::Defused : Stamp::BlewUp));
        step.with(over.defused ? Reaction{over.seat, Mood::Glad, Cue::Escape}
                               : Reaction{over.seat, Mood::Dismayed, Cue::Setback});
    }
    return step.with(std::ranges::all_of(piles, &OverTheFuse::defused) ? defuserSound : bombSound);
}

/// Nothing, unless a pile with a bonus is left standing.
Steps addBonuses(std::span<const Event> fromAllPassed, const Table& table) {
    const std::vector<FuseLit> lit = allOf<FuseLit>(fromAllPassed);
    Steps steps;
    for (const Revealed& revealed : allOf<Revealed>(fromAllPassed)) {
        const int bonus = bonusFor(table.rules.headStart[revealed.seat]);
        if (bonus > 0 && (lit.empty() || !blowsUp(revealed.pile, lit.front().fuse, table.today))) {
            steps.resize(1, Step(timing::stamp));
            steps.front().edit(revealed.seat, showing(Figure::Bonus, bonus));
        }
    }
    return steps;
}

/// All the piles are turned up, raced and blown up together, so a showdown is as long with six seats as with
/// two.
Steps actOutShowdown(std::span<const Event> fromAllPassed, const Table& table) {
    Step lineUp(timing::lineUp);
    Step reveal(timing::reveal);
    Step race(timing::race);
    for (const Seat seat : allSeats(table.seatCount)) {
        lineUp.edit(seat, unstamp);
        if (!table.rules.week.empty()) {
            lineUp.edit(seat, showing(Figure::Day, static_cast<int>(table.today)));
        }
    }
    for (const Revealed& revealed : allOf<Revealed>(fromAllPassed)) {
        for (const Card card : revealed.pile) {
            reveal.flip(Zone(ZoneKind::Pile, revealed.seat), std::nullopt, faceOf(card, table.today));
        }
        race.edit(revealed.seat, showing(Figure::Total, totalOf(revealed.pile, table.today)));
    }
    Steps steps{lineUp.light({}).onStage(true), reveal.with(sound::turnUp)};
    for (const FuseLit& lit : allOf<FuseLit>(fromAllPassed)) {
        steps.push_back(dropFuse(lit, table));
    }
    std::ranges::move(fizzle(allOf<Fizzled>(fromAllPassed), table), std::back_inserter(steps));
    steps.push_back(race);
    if (const auto over = allOf<OverTheFuse>(fromAllPassed); !over.empty()) {
        steps.push_back(burst(over));
    }
    std::ranges::move(addBonuses(fromAllPassed, table), std::back_inserter(steps));
    return steps;
}

Steps act(const Judged& judged, const Table& /*table*/) {
    Step verdict(timing::verdict);
    if (judged.hasWinner()) { // the next event has the caption
        for (const Seat winner : judged.highest) {
            verdict.edit(winner, stamped(Stamp::Won));
        }
        return {verdict.light(judged.highest).told(Step::Telling::AloudAfter)};
    }
    for (const Seat seat : judged.highest) {
        verdict.edit(seat, stamped(Stamp::Tied)).with(Reaction{seat, Mood::Dismayed, Cue::Tie});
    }
    return {verdict};
}

Step bringHome(const Motion& motion, Zone from, Seat winner, const Sides& sides) {
    Step step(motion);
    step.move({from, Zone(ZoneKind::Collected, sides.keeperFor(winner)), cowFace});
    for (const Seat seat : sides.partyOf(winner)) {
        step.edit(seat, [](SeatStatus& status) { ++status.score; });
    }
    return step.about(winner).edit(winner, stamped(Stamp::TookACow)).with(cowSound);
}

Steps act(const Collected& collected, const Table& table) {
    const Sides& sides = table.rules.sides;
    return {bringHome(timing::goHome, Zone(ZoneKind::Pasture, sides.keeperFor(collected.seat)),
                      collected.seat, sides)
                .with(Reaction{collected.seat, Mood::Glad, Cue::Triumph})};
}

Steps act(const RainbowsCow& given, const Table& table) {
    const Sides& sides = table.rules.sides;
    const Seat keeper = sides.keeperFor(given.seat);
    const Zone from = sides.empty() ? Zone(ZoneKind::Bag) : Zone(ZoneKind::Pasture, keeper);
    return {
        Step().add(from, cowFace, sides.empty() ? 1 : 0).about(given.seat),
        bringHome(timing::rainbow, from, given.seat, sides)
            .with(Effect{.code = EffectCode(CowEffect::Rainbow), .zone = Zone(ZoneKind::Collected, keeper)})};
}

Steps act(const NothingToCollect& nothing, const Table& /*table*/) {
    return {Step(timing::glance)
                .about(nothing.seat)
                .edit(nothing.seat, stamped(Stamp::AwaitsACow))
                .with(Reaction{nothing.seat, Mood::Dismayed, Cue::Setback})};
}

Steps act(const Cleared& cleared, const Table& table) {
    Step sweep(timing::sweep);
    sweep.onStage(false).light({}).with(sound::deal);
    for (const Seat seat : allSeats(table.seatCount)) {
        sweep.edit(seat, unstamp).edit(seat, [](SeatStatus& status) { status.figures.clear(); });
        sweep.reface(Zone(ZoneKind::Pile, seat), facesIn(Weather::Sun));
        for (const Card card : cleared.piles[seat]) {
            sweep.move({Zone(ZoneKind::Pile, seat), Zone(ZoneKind::Used), faceOf(card, Weather::Sun),
                        Take::Matching});
        }
    }
    return {Step().thenWait(), sweep};
}

/// The end has nothing to show, and the rest of a showdown has been shown at its start.
Steps act(const auto& /*event*/, const Table& /*table*/) {
    return {};
}

} // namespace

Steps stepsOf(std::span<const Event> fromThisOne, const Table& table, Weather today) {
    Table then;
    then.rules = table.rules;
    then.seatCount = table.seatCount;
    then.today = today;
    if (std::holds_alternative<AllPassed>(fromThisOne.front())) {
        return actOutShowdown(fromThisOne, then);
    }
    return std::visit([&](const auto& happened) { return act(happened, then); }, fromThisOne.front());
}

} // namespace gavestan::unexploded_cow
