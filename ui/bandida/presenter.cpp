#include "ui/bandida/game_ui.h"
#include "ui/bandida/layout.h"
#include "ui/bandida/pieces.h"
#include "ui/bandida/steps.h"

namespace gavestan::bandida {
namespace {

using Style = CardLook::Style;

void addSeat(TablePicture& picture, const Snapshot& now, Seat seat) {
    const Rancher& rancher = now.ranchers[seat];
    for (int cow = rancher.leftCows.size(); cow-- > 0;) {
        picture.add(Zone(ZoneKind::Pile, seat), faceOf(rancher.leftCows[cow]));
    }
    for (int cow = now.unseen[seat].size(); cow-- > 0;) {
        picture.add(Zone(ZoneKind::Pile, seat), faceOf(now.unseen[seat][cow]));
    }

    const bool isStealing = now.phase == Phase::ChallengeOrAllow && now.turn == seat;
    picture.add(isStealing ? Zone(ZoneKind::OnTheCow) : Zone(ZoneKind::Hideout, seat), faceOf(Piece::Bandit));
    picture.add(Zone(ZoneKind::Lassos, seat), faceOf(Piece::SpentLasso),
                now.rules.lassos.value_or(0) - rancher.lassos);
    picture.add(Zone(ZoneKind::Lassos, seat), faceOf(Piece::Lasso), rancher.lassos);
    for (const Cow cow : rancher.ranch) {
        picture.add(Zone(ZoneKind::Ranch, seat), faceOf(cow));
    }
    picture.seats[seat].score = rancher.points();
}

Choice choiceOf(Move move, Zone target) {
    return {.label = [move] { return labelOf(move); },
            .art = artOf(move),
            .isMain = move == Move::Steal || move == Move::Challenge,
            .moves = {AnyMove(move)},
            .target = target};
}

class BandidaPresenter final : public Presenter {
public:
    Carpet carpet() const override { return Carpet::Madder; }

    std::vector<CardLook> cover() const override {
        return {lookOf(Cow::Bull, Posture::OnCard), lookOf(Cow::Golden, Posture::OnCard), banditLook()};
    }

    TableLayout layout(const TableShape& shape) const override { return layoutOf(shape); }

    CardLook look(FaceCode face, std::optional<Zone> zone) const override {
        switch (face.as<Piece>()) {
        case Piece::Bandit: return banditLook();
        case Piece::Lasso: return {"token-lasso", Style::Token, 0, Tr::tr("Lasso")};
        case Piece::SpentLasso: return {"token-lasso-spent", Style::Token, 0, Tr::tr("Used lasso")};
        default:
            return lookOf(face.as<Cow>(), !zone || zone->kind.as<ZoneKind>() == ZoneKind::Ranch
                                              ? Posture::Standing
                                              : Posture::OnCard);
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
            picture.add(Zone(ZoneKind::TurnedUp), faceOf(now.turnedUp));
        }
        return picture;
    }

    Steps steps(const AnyView& anyView, std::size_t event) const override {
        const auto& view = viewOf<Bandida>(anyView);
        return stepsOf(view.events.at(event), view.now);
    }

    Question question(const AnyView& view, const std::vector<FaceCode>& /*chosen*/,
                      bool /*isTicked*/) const override {
        const Snapshot& now = viewOf<Bandida>(view).now;
        const Zone thiefsRanch(ZoneKind::Ranch, now.turn);
        if (now.phase == Phase::ChallengeOrAllow) {
            return {Zone(ZoneKind::TurnedUp),
                    {choiceOf(Move::Challenge, Zone(ZoneKind::Ranch, now.rival())),
                     choiceOf(Move::Allow, thiefsRanch)}};
        }
        Choice leave = choiceOf(Move::Leave, Zone(ZoneKind::Pile, now.turn));
        if (view.legal.size() == 1) {
            leave.whyNot = Tr::phrase("This cow was left once already, so it must be stolen.");
        }
        return {Zone(ZoneKind::TurnedUp), {choiceOf(Move::Steal, thiefsRanch), leave}};
    }

    std::vector<CardLook> winnings(const AnyView& view, Seat seat) const override {
        std::vector<CardLook> cows;
        for (const Cow cow : viewOf<Bandida>(view).now.ranchers[seat].ranch) {
            cows.push_back(lookOf(cow, Posture::Standing));
        }
        return cows;
    }

    Readouts readouts(const AnyView& view, Seat /*viewer*/,
                      const std::vector<FaceCode>& /*chosen*/) const override {
        CardTally unseen{Tr::phrase("Not seen yet")};
        for (const Cow cow : allCows) {
            unseen.counts.push_back({FaceCode(cow), viewOf<Bandida>(view).now.unseenCopies(cow)});
        }
        return {unseen};
    }
};

} // namespace

const Presenter& presenter() {
    static const BandidaPresenter instance;
    return instance;
}

} // namespace gavestan::bandida
