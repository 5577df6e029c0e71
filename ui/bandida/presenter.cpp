#include "core/bandida/coach/certain_winner.h"
#include "ui/bandida/game_ui.h"
#include "ui/bandida/layout.h"
#include "ui/bandida/pieces.h"
#include "ui/bandida/steps.h"
#include "ui/present/rulebook.h"

namespace gavestan::bandida {
namespace {

using Style = CardLook::Style;

void addSeat(TablePicture& picture, const Snapshot& now, Seat seat) {
    const Rancher& rancher = now.ranchers[seat];
    const auto returning = now.returningCows(seat);
    for (int cow = returning.size(); cow-- > 0;) {
        picture.add(Zone(ZoneKind::Pile, seat), faceOf(returning[cow]));
    }
    for (int cow = now.unseen[seat].size(); cow-- > 0;) {
        const Seen<Cow> seen = now.unseen[seat][cow];
        picture.add(Zone(ZoneKind::Pile, seat),
                    seen ? Face(faceOf({*seen, now.weatherIn(now.daysUntil(seat, cow))})) : std::nullopt);
    }
    const bool isStealing = now.phase == Phase::ChallengeOrAllow && now.turn == seat;
    picture.add(isStealing ? Zone(ZoneKind::OnTheCow) : Zone(ZoneKind::Hideout, seat), faceOf(Piece::Bandit));
    picture.add(Zone(ZoneKind::Lassos, seat), faceOf(Piece::SpentLasso),
                lassosKeptBy(seat, now.rules) - rancher.lassos);
    picture.add(Zone(ZoneKind::Lassos, seat), faceOf(Piece::Lasso), rancher.lassos);
    for (const DatedCow cow : rancher.ranch) {
        picture.add(Zone(ZoneKind::Ranch, seat), faceOf(cow));
    }
    picture.seats[seat].score = now.keeperFor(seat).points;
}

std::optional<Prospect> prospectOf(Move move, const Snapshot& now) {
    if (now.rules.week.empty() || move == Move::Allow || (move == Move::Leave && now.mustSteal)) {
        return std::nullopt;
    }
    if (move != Move::Leave) {
        return Prospect{artOf(now.today), now.worth(), 0, [worth = now.worth()] {
                            return Tr::tr("Today it is worth %Ln point(s).", nullptr, worth);
                        }};
    }
    if (now.today == Weather::Thunder) {
        return Prospect{"cow-trotting", std::nullopt, 0, Tr::phrase("It would run away.")};
    }
    const int days = now.daysAway();
    const DatedCow then{now.turnedUp, now.weatherIn(days)};
    return Prospect{artOf(then.weather), then.worth(), days, [days, then] {
                        return Tr::tr("It would come back in %Ln day(s), worth %1. That day's weather: %2.",
                                      nullptr, days)
                            .arg(digits(then.worth()), weatherName(then.weather));
                    }};
}

/// The days on which a seat's left cows come back, and that on which the cow that it has turned up would.
std::vector<DayMark> returnsOf(Seat seat, const Snapshot& now) {
    std::vector<DayMark> marks;
    const auto mark = [&](int days, Cow cow, bool isProposed) {
        marks.push_back(
            {placeInWeek(now.rules.week, now.day + days), lookOf(cow, Posture::Standing).art, isProposed});
    };
    if (now.phase == Phase::StealOrLeave && now.turn == seat && !now.mustSteal &&
        now.today != Weather::Thunder) {
        mark(now.daysAway(), now.turnedUp, true);
    }
    for (int depth = now.unseen[seat].size(); const Cow cow : now.ranchers[seat].leftCows) {
        mark(now.daysUntil(seat, depth++), cow, false);
    }
    return marks;
}

Choice choiceOf(Move move, Zone target, const Snapshot& now) {
    return {.label = [move] { return labelOf(move); },
            .art = artOf(move),
            .isMain = move == Move::Steal || move == Move::Challenge,
            .moves = {AnyMove(move)},
            .target = target,
            .prospect = prospectOf(move, now)};
}

/// The cow, between the two things that can be done with it.
std::vector<CardLook> picturesOf(Move bold, Move meek, const Snapshot& now) {
    return {emblem(artOf(bold)), lookOf({now.turnedUp, now.today}, Posture::Standing), emblem(artOf(meek))};
}

CardLook lookIn(ZoneKind place, DatedCow cow) {
    CardLook look = lookOf(cow, place == ZoneKind::Ranch || place == ZoneKind::RunAway ? Posture::Standing
                                                                                       : Posture::OnCard);
    if (place == ZoneKind::Pile &&
        cow.weather != Weather::Sun) { // its day shows, even one that leaves its worth alone
        look.change = {artOf(cow.weather)};
    }
    return look;
}

class BandidaPresenter final : public Presenter {
public:
    Carpet carpet() const override { return Carpet::Madder; }

    std::vector<CardLook> cover() const override {
        return {lookOf(Cow::Bull, Posture::OnCard), lookOf(Cow::Golden, Posture::OnCard), banditLook()};
    }

    TableLayout layout(const TableShape& shape) const override { return layoutOf(shape); }

    CardLook look(FaceCode face, std::optional<Zone> zone) const override {
        switch (pieceIn(face)) {
        case Piece::Bandit: return banditLook();
        case Piece::Lasso: return {"token-lasso", Style::Token, 0, Tr::tr("Lasso")};
        case Piece::SpentLasso: return {"token-lasso-spent", Style::Token, 0, Tr::tr("Used lasso")};
        default: return lookIn(zone ? zone->kind.as<ZoneKind>() : ZoneKind::Ranch, cowIn(face));
        }
    }

    TablePicture picture(const AnyView& view) const override {
        const Snapshot& now = viewOf<Bandida>(view).now;
        TablePicture picture;
        for (const Seat seat : allSeats(now.seatCount)) {
            addSeat(picture, now, seat);
        }
        picture.add(Zone(ZoneKind::SetAside), std::nullopt, now.setAside.size());
        if (!now.isOver()) {
            picture.add(Zone(ZoneKind::TurnedUp), faceOf({now.turnedUp, now.today}));
        }
        for (const Cow cow : allCows) {
            picture.add(Zone(ZoneKind::RunAway), faceOf({cow, Weather::Sun}),
                        now.ranAway[static_cast<std::size_t>(cow)]);
        }
        return picture;
    }

    Steps steps(const AnyView& anyView, std::size_t event) const override {
        const auto& view = viewOf<Bandida>(anyView);
        return stepsOf(view.events.at(event), view.now, weatherAt(view, event));
    }

    Question question(const AnyView& view, const std::vector<FaceCode>& /*chosen*/,
                      bool /*isTicked*/) const override {
        const Snapshot& now = viewOf<Bandida>(view).now;
        const Zone thiefsRanch(ZoneKind::Ranch, view.sides.keeperFor(now.turn));
        if (now.phase == Phase::ChallengeOrAllow) {
            return {Zone(ZoneKind::TurnedUp),
                    {choiceOf(Move::Challenge, Zone(ZoneKind::Ranch, view.sides.keeperFor(now.rival())), now),
                     choiceOf(Move::Allow, thiefsRanch, now)},
                    {},
                    {},
                    picturesOf(Move::Challenge, Move::Allow, now)};
        }
        Choice leave = choiceOf(Move::Leave, Zone(ZoneKind::Pile, now.turn), now);
        if (view.legal.size() == 1) {
            leave.whyNot = Tr::phrase("This cow was left once already, so it must be stolen.");
        }
        return {Zone(ZoneKind::TurnedUp),
                {choiceOf(Move::Steal, thiefsRanch, now), leave},
                {},
                {},
                picturesOf(Move::Steal, Move::Leave, now)};
    }

    std::optional<Seat> certainWinner(const AnyView& view) const override {
        const Snapshot& now = viewOf<Bandida>(view).now;
        int cows = 0;
        for (const Seat seat : allSeats(now.seatCount)) {
            cows += now.cowsInPile(seat);
        }
        return cows > 1 ? bandida::certainWinner(now) : std::nullopt;
    }

    std::vector<CardLook> winnings(const AnyView& view, Seat seat) const override {
        std::vector<CardLook> cows;
        for (const DatedCow cow : viewOf<Bandida>(view).now.keeperFor(seat).ranch) {
            cows.push_back(lookOf(cow, Posture::Standing));
        }
        return cows;
    }

    Readouts readouts(const AnyView& view, Seat viewer, const ChosenCards& /*chosen*/) const override {
        const Snapshot& now = viewOf<Bandida>(view).now;
        Readouts readouts{{Tr::phrase("Not seen yet")}};
        for (const Cow cow : allCows) {
            readouts.tally.counts.push_back({faceOf({cow, now.today}), now.unseenCopies(cow)});
        }
        if (!view.week.empty() && !view.isOver()) {
            readouts.dayMarks = returnsOf(view.legal.empty() ? viewer : *view.toMove, now);
        }
        return readouts;
    }
};

} // namespace

const Presenter& presenter() {
    static const BandidaPresenter instance;
    return instance;
}

} // namespace gavestan::bandida
