#include "tests/third_game/ends_ui.h"

#include "tests/third_game/ends_rules.h"

namespace gavestan::ends {
namespace {

enum class ZoneKind : std::uint8_t { Row, Taken };

constexpr Zone row(ZoneKind::Row);

CardLook lookOf(Card card) {
    return {"card-number", CardLook::Style::Number, valueOf(card)};
}

QString labelOf(Move move) {
    return move == Move::First ? "Take the first" : "Take the last";
}

class EndsPresenter final : public Presenter {
public:
    Carpet carpet() const override { return Carpet::Indigo; }
    std::vector<CardLook> cover() const override {
        return {lookOf(Card::One), lookOf(Card::Two), lookOf(Card::Four)};
    }
    CardLook look(FaceCode face, std::optional<Zone> /*zone*/) const override {
        return lookOf(face.as<Card>());
    }

    TableLayout layout(const TableShape& shape) const override {
        TableLayout layout;
        QRectF area = playArea(shape.frame);
        const QRectF topStrip = takeTop(area, 140);
        const QRectF bottomStrip = takeBottom(area, 162);
        layout.prompt = takeBottom(area, 56);
        layout.zones.push_back({row, middleOf(area, {480, 150}), cardOfWidth(90), Arrangement::CentredRow,
                                Ground::Scenery, 100});
        for (const Seat seat : allSeats(2)) {
            const MatLayout at{seat == shape.facing.bottom ? bottomStrip : topStrip, shape.direction};
            layout.seats[seat] = {.mat = at.mat,
                                  .portrait = at(20, 20, 100, 100),
                                  .name = at(130, 40, 200, 52),
                                  .score = at(340, 30, 80, 80)};
            layout.zones.push_back({Zone(ZoneKind::Taken, seat), at(440, 14, 200, 112), cardOfWidth(80),
                                    Arrangement::Row, Ground::Slot, 90});
        }
        const MatLayout own{bottomStrip, shape.direction};
        layout.buttons = {own(own.width() - 290, 10, 280, 70), own(own.width() - 290, 84, 280, 70)};
        return layout;
    }

    TablePicture picture(const AnyView& view) const override {
        const State& now = viewOf<Ends>(view).now;
        TablePicture picture;
        for (const Card card : now.row) {
            picture.add(row, FaceCode(card));
        }
        for (const Seat seat : allSeats(2)) {
            picture.seats[seat].score = view.standings[seat].score;
            for (const Card card : now.taken[seat]) {
                picture.add(Zone(ZoneKind::Taken, seat), FaceCode(card));
            }
        }
        return picture;
    }

    Steps steps(const AnyView& view, std::size_t number) const override {
        const Event& event = viewOf<Ends>(view).events.at(number);
        Step step(timing::slide);
        for (const Card card : event.laid) {
            step.add(row, FaceCode(card));
        }
        if (event.laid.empty()) {
            step.move(
                    {row, Zone(ZoneKind::Taken, event.seat), FaceCode(event.card), CardMove::Take::Matching})
                .edit(event.seat, [card = event.card](SeatStatus& status) { status.score += valueOf(card); });
        }
        return {step.with(sound::deal)};
    }

    Question question(const AnyView& /*view*/, const std::vector<FaceCode>& /*chosen*/,
                      bool /*isTicked*/) const override {
        Question question{Zone(ZoneKind::Taken, seatAt(mostSeats - 1)), {}}; // no card is tapped in this game
        for (const Move move : {Move::First, Move::Last}) {
            question.choices.push_back(
                {[move] { return labelOf(move); }, "choice-play", move == Move::First, {AnyMove(move)}});
        }
        return question;
    }
};

class EndsWords final : public Wording, public Rulebook, public Coaching {
public:
    QString title() const override { return "Ends"; }
    QString tagline() const override { return "Take from either end."; }
    QString whatFamilyAdds() const override { return {}; }
    OptionWords option(std::size_t /*option*/) const override { return {}; }

    Phrase tell(const AnyView& view, std::size_t number, const Players& players) const override {
        return [event = viewOf<Ends>(view).events.at(number), players] {
            return event.laid.empty()
                       ? playerName(players[event.seat]) + " takes " + digits(valueOf(event.card))
                       : QString("The row is laid.");
        };
    }

    QString prompt(const AnyView& view, const Players& players) const override {
        return playerName(players[*view.toMove]) + " takes an end.";
    }
    QString forcedMove(const AnyView& /*view*/, const Players& /*players*/) const override {
        return reason(AnyReason());
    }
    QString zoneName(Zone zone, const Players& /*players*/) const override {
        return zone == row ? "The row" : "Taken";
    }
    QString reason(AnyReason /*reason*/) const override { return "Only one card is left."; }
    QString score(const AnyView& view, Seat seat) const override {
        return digits(view.standings[seat].score);
    }

    std::vector<IllustratedRule> rules(const Options& /*options*/) const override { return {theRule()}; }
    PaperGame onPaper(const Options& options, int /*seatCount*/) const override {
        return {.pieces = {{ends::lookOf(Card::Four)}}, .setUp = {}, .rules = rules(options)};
    }
    RuleOrigins origins() const override { return {}; }
    QString explain(Zone /*zone*/, Face /*face*/, const Options& /*options*/) const override {
        return tagline();
    }

    QString reason(const Advice& /*advice*/, const Players& /*players*/) const override {
        return "That end is higher.";
    }
    MovesLook lookOf(std::span<const AnyMove> moves, Weather /*today*/) const override {
        return {{emblem("choice-play")}, labelOf(moves.front().as<Move>())};
    }
    MomentWords moment(const std::any& /*feat*/, const Players& /*players*/) const override { return {}; }

    static IllustratedRule theRule() { return {{ends::lookOf(Card::Four)}, "The higher sum wins."}; }
};

class EndsSkin final : public Skin {
public:
    void drawGround(QPainter& painter, const ZoneLayout& zone) const override {
        painter.fillRect(zone.area, rowColour);
    }
};

} // namespace

GameUi gameUi() {
    static const EndsCoach coach;
    static const KindAdapter<Ends, Bots> kind(coach);
    static const EndsPresenter presenter;
    static const EndsWords words;
    static const Lesson lesson{2,
                               "4 1 2 3",
                               {{"first", "first last", "choice-play", [] { return QString("Take the 4."); }},
                                {"last", "last first", "choice-play", [] { return QString("Take the 2."); }}},
                               EndsWords::theRule};
    return {kind, presenter, words, {}, words, lesson, words};
}

const Skin& skin() {
    static const EndsSkin instance;
    return instance;
}

} // namespace gavestan::ends
