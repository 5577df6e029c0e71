#include "ui/present/rulebook.h"
#include "ui/unexploded_cow/aids.h"
#include "ui/unexploded_cow/game_ui.h"
#include "ui/unexploded_cow/layout.h"
#include "ui/unexploded_cow/pieces.h"
#include "ui/unexploded_cow/steps.h"

namespace gavestan::unexploded_cow {
namespace {

using Style = CardLook::Style;

QString playLabel(int cards, bool thenPass) {
    if (thenPass) {
        return cards > 1 ? Tr::tr("Play %1 cards and pass").arg(digits(cards)) : Tr::tr("Play card and pass");
    }
    return cards > 1 ? Tr::tr("Play %1 cards").arg(digits(cards)) : Tr::tr("Play card");
}

Choice playChosen(const Snapshot& now, const std::vector<AnyMove>& plays, bool thenPass) {
    const auto cards = static_cast<int>(plays.size());
    Choice choice{.label = [cards, thenPass] { return playLabel(cards, thenPass); },
                  .art = thenPass ? "choice-play-all" : "choice-play",
                  .isMain = true,
                  .moves = plays};
    if (!thenPass) { // bringing one card to the pile must never pass
        choice.target = Zone(ZoneKind::Pile, now.turn);
    }
    if (plays.empty()) {
        choice.whyNot = Tr::phrase("First tap the cards that you want to play.");
    } else if (cards > now.roomOnPile(now.turn)) {
        choice.whyNot =
            Tr::phrase("In the snow, a pile can have only two cards. Tap a card again to put it back.");
    } else if (thenPass && cards < now.roomOnPile(now.turn)) { // a full pile passes by itself
        choice.moves.emplace_back(Move::Pass);
    }
    return choice;
}

Choice pass(const Snapshot& now, bool hasChosen) {
    Choice choice{.label = Tr::phrase("Pass"), .art = "choice-pass", .moves = {AnyMove(Move::Pass)}};
    if (now.mustPlay()) {
        choice.whyNot = [] { return wording().reason(AnyReason(Reason::LeaderMustPlay)); };
    } else if (hasChosen) { // a pass is final, and this is more likely a slip than a change of mind
        choice.whyNot = Tr::phrase("You have chosen cards. Play them, or tap them again to put them back.");
    }
    return choice;
}

class UnexplodedCowPresenter final : public Presenter {
public:
    Carpet carpet() const override { return Carpet::Indigo; }

    std::vector<CardLook> cover() const override {
        return {lookOf(Card::Seven), lookOf(Card::Bomb13), lookOf(Card::Defuser)};
    }

    TableLayout layout(const TableShape& shape) const override { return layoutOf(shape); }

    StampLook stamp(StampCode code) const override {
        switch (code.as<Stamp>()) {
        case Stamp::Passed: return {Tr::tr("Passed"), "choice-pass"};
        case Stamp::BlewUp: return {.word = Tr::tr("Boom!"), .artOverPortrait = "soot", .spoilsCards = true};
        case Stamp::Defused: return {Tr::tr("Saved!")};
        case Stamp::Tied: return {Tr::tr("Tie")};
        case Stamp::Won:
        case Stamp::TookACow:
        case Stamp::AwaitsACow: break;
        }
        return {Tr::tr("Winner")};
    }

    FiguresInWords figures(const SeatStatus& status) const override {
        FiguresInWords words;
        if (const auto total = figureOf(status, Figure::Total)) {
            words = {digits(*total), {Tr::tr("Total: %1").arg(digits(*total))}};
        }
        if (const auto bonus = figureOf(status, Figure::Bonus)) {
            words.brief += u'+' + digits(*bonus);
            words.spoken.append(Tr::tr("Bonus: %1").arg(digits(*bonus)));
        }
        return words;
    }

    Heading stageHeading(const TablePicture& picture) const override {
        const std::optional<int> fuse = figureOf(picture.seats[Seat{0}], Figure::Fuse);
        const std::optional<int> day = figureOf(picture.seats[Seat{0}], Figure::Day);
        const QString weather = day ? artOf(static_cast<Weather>(*day)) : QString();
        const bool isABomb = fuse && !figureOf(picture.seats[Seat{0}], Figure::Lightning);
        return {Tr::tr("Showdown"), isABomb ? "fuse-bomb" : weather, fuse ? digits(*fuse) : QString()};
    }

    CardLook look(FaceCode face, std::optional<Zone> zone) const override {
        if (face != cowFace) {
            return lookOf(cardIn(face), weatherIn(face));
        }
        return {zone && zone->kind.as<ZoneKind>() == ZoneKind::Collected ? "token-collected" : "token-cow",
                Style::Token, 0, Tr::tr("Cow")};
    }

    TablePicture picture(const AnyView& view) const override {
        const Snapshot& now = viewOf<UnexplodedCow>(view).now;
        TablePicture picture;
        const auto addAll = [&](Zone zone, const auto& cards, Weather weather) {
            for (const auto card : cards) {
                picture.add(zone, faceOf(card, weather));
            }
        };
        picture.add(Zone(ZoneKind::Deck), std::nullopt, now.deck.size());
        addAll(Zone(ZoneKind::Used), now.used, Weather::Sun);
        for (const Seat seat : allSeats(now.seatCount)) {
            const Herder& herder = now.herders[seat];
            addAll(Zone(ZoneKind::Hand, seat), now.hands[seat], now.today);
            addAll(Zone(ZoneKind::Pile, seat), now.piles[seat], now.today);
            picture.add(Zone(ZoneKind::Pasture, seat), cowFace, herder.pasture);
            picture.add(Zone(ZoneKind::Collected, seat), cowFace, herder.collected);
            picture.seats[seat] = {.score = now.keeperFor(seat).collected,
                                   .leads = seat == now.leader,
                                   .stamp = herder.passed ? std::optional(StampCode(Stamp::Passed))
                                                          : std::nullopt};
        }
        return picture;
    }

    Steps steps(const AnyView& anyView, std::size_t event) const override {
        const auto& view = viewOf<UnexplodedCow>(anyView);
        return stepsOf(std::span(view.events).subspan(event), view.now, weatherAt(view, event));
    }

    std::optional<EventRange> lastScene(const AnyView& view) const override {
        const std::vector<Event>& events = viewOf<UnexplodedCow>(view).events;
        EventRange range;
        for (std::size_t event = 0; event < events.size(); ++event) {
            if (std::holds_alternative<AllPassed>(events[event])) {
                range.first = event;
            } else if (std::holds_alternative<Cleared>(events[event])) {
                range.last = event;
            }
        }
        return range.last == 0 ? std::nullopt : std::optional(range);
    }

    Question question(const AnyView& view, const std::vector<FaceCode>& chosen,
                      bool isTicked) const override {
        const Snapshot& now = viewOf<UnexplodedCow>(view).now;
        std::vector<AnyMove> plays(chosen.size());
        std::ranges::transform(chosen, plays.begin(),
                               [](FaceCode face) { return AnyMove(play(cardIn(face))); });
        std::vector<CardLook> pictures{CardLook(), emblem("choice-play")};
        if (!now.mustPlay()) {
            pictures.insert(pictures.end(), {emblem("sign-gap"), emblem("choice-pass")});
        }
        return {Zone(ZoneKind::Hand, now.turn),
                {playChosen(now, plays, isTicked), pass(now, !plays.empty())},
                Tr::phrase("then pass"),
                "choice-pass",
                pictures};
    }

    bool isDoneChoosing(const AnyView& view, Seat seat, const std::vector<AnyMove>& queued) const override {
        const Snapshot& now = viewOf<UnexplodedCow>(view).now;
        return now.herders[seat].passed || std::ssize(queued) >= now.roomOnPile(seat) ||
               std::ranges::count(queued, AnyMove(Move::Pass)) > 0;
    }

    std::vector<CardLook> winnings(const AnyView& view, Seat seat) const override {
        return {static_cast<std::size_t>(view.standings[seat].score), look(cowFace, std::nullopt)};
    }

    FaceCode plainFace(AnyCard card) const override { return *faceOf(card.as<Card>(), Weather::Sun); }

    std::optional<HeldCard> cardOf(Seat seat, AnyMove move, Weather today) const override {
        if (move == AnyMove(Move::Pass)) {
            return std::nullopt;
        }
        return HeldCard{Zone(ZoneKind::Hand, seat), *faceOf(move.as<Card>(), today)};
    }

    Readouts readouts(const AnyView& view, Seat viewer, const ChosenCards& chosen) const override {
        return aidsFor(viewOf<UnexplodedCow>(view).now, viewer, chosen);
    }
};

} // namespace

const Presenter& presenter() {
    static const UnexplodedCowPresenter instance;
    return instance;
}

} // namespace gavestan::unexploded_cow
