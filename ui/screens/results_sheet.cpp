#include "ui/screens/results_sheet.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"

namespace gavestan {
namespace {

constexpr qreal resultsWidth = 880;
constexpr qreal noteHeight = 34;
constexpr qreal offerHeight = 76;

qreal rowHeight(const AnyView& view, bool hasOffer) {
    if (view.seatCount > 4) {
        return hasOffer ? 66 : 72;
    }
    return hasOffer && view.seatCount == 4 ? 78 : 86;
}

QSizeF resultsSize(const Wording& wording, const AnyView& view, const Cast& cast, bool hasOffer) {
    const auto notes = static_cast<qreal>(wording.resultNotes(view, cast).size());
    return {resultsWidth, 176 + rowHeight(view, hasOffer) * view.seatCount + noteHeight * notes +
                              (hasOffer ? offerHeight : 0)};
}

struct ResultRow {
    int rank = 0;
    QString portrait;
    QString name;
    QString score;
    bool isCrowned = false;
};

void drawResultRow(QPainter& painter, const QRectF& bounds, const ResultRow& row) {
    const QRectF plate = bounds.adjusted(3, 10, -3, -3);
    const MatFrame at{plate, QLocale().textDirection()};
    const qreal height = plate.height();
    const bool isFirst = row.rank == 1;
    const QColor words = isFirst ? colour::ink : colour::ivory;
    fillRounded(painter, plate, 14, isFirst ? colour::litMat : colour::barButton,
                isFirst ? QPen(colour::saffron, 4) : QPen(Qt::NoPen));

    const QPointF medal = at(8, 0, height, height).center();
    fillPolygon(painter, star(medal, height * 0.42, 8, 0.82), isFirst ? colour::saffron : colour::ivory, 2);
    drawNumber(painter, medal, row.rank, height * 0.46, colour::ink);
    drawArt(painter, at(height + 16, -3, height + 2, height + 2), row.portrait);
    if (row.isCrowned) {
        drawArt(painter, at(2 * height + 28, height / 2 - 20, 48, 36), "crown");
    }
    drawText(painter, at(2 * height + (row.isCrowned ? 86 : 32), height / 2 - 20, 320, 40), row.name,
             {28, words, Align::Start});
    drawText(painter, at(plate.width() - 256, 2, 240, height - 4), row.score, {25, words});
}

} // namespace

ResultsSheet::ResultsSheet(const Wording& wording, const std::shared_ptr<const AnyView>& view,
                           const Cast& cast, std::optional<Seat> unbeaten, QWidget* parent)
    : Sheet([view, cast] { return outcome(*view, cast); },
            resultsSize(wording, *view, cast, unbeaten.has_value()), parent) {
    const qreal height = rowHeight(*view, unbeaten.has_value());
    const qreal notesEnd = panelSize().height() - 88 - (unbeaten ? offerHeight : 0);
    qreal top = 68;
    for (const Seat seat : inRankOrder(view->standings, view->seatCount)) {
        const auto draw = [&wording, view, cast, seat](QPainter& painter, const QRectF& bounds) {
            const bool isCrowned = soleWinner(view->standings) == seat;
            drawResultRow(painter, bounds,
                          {view->standings[seat].rank,
                           portraitArt(cast[seat].portrait, isCrowned ? Mood::Glad : Mood::Calm),
                           cast.name(seat), wording.score(*view, seat), isCrowned});
        };
        const auto rank = [view, cast, seat] {
            return Tr::tr("Place %1: %2").arg(digits(view->standings[seat].rank), cast.mention(seat));
        };
        put(new Prop(draw, this), {28, top, resultsWidth - 56, height})
            ->setMeaning({QAccessible::StaticText, rank,
                          [&wording, view, seat] { return wording.score(*view, seat); }});
        top += height;
    }
    put(makeLabel([&wording, view, cast] { return wording.resultNotes(*view, cast).join(u'\n'); },
                  {21, colour::quiet}, this),
        {28, top + 4, resultsWidth - 56, notesEnd - top - 4});

    const QList<Button*> actions = addActions(
        {{"again", [] { return Tr::tr("Play again"); }, "choice-again", [this] { emit playAgainWanted(); }},
         {"see-table", [] { return Tr::tr("See the table"); }, "choice-play-all"},
         {"go-home", [] { return Tr::tr("Home"); }, "choice-home", [this] { emit homeWanted(); }}});
    setFirstFocus(actions.at(1)); // a key that was pressed to skip the confetti must not deal again
    if (unbeaten) {
        offerStrongerBots(cast, *unbeaten, notesEnd);
    }
}

void ResultsSheet::offerStrongerBots(const Cast& cast, Seat unbeaten, qreal top) {
    const auto words = [cast, unbeaten] {
        return Tr::tr("%1 keeps winning! Time for stronger bots?").arg(cast.mention(unbeaten));
    };
    put(makeLabel(words, {24, colour::saffron, Align::Start}, this), {36, top, 532, 66});
    auto* button =
        new Button(Button::Look::Second, [] { return Tr::tr("Stronger bots"); }, "choice-stronger", this);
    put(button, {583, top, 269, 66})->setObjectName("stronger");
    connect(button, &Button::clicked, this, [this] {
        dismiss();
        emit strongerBotsWanted();
    });
}

} // namespace gavestan
