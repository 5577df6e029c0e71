#include "ui/results/results_dialog.h"

#include "core/store/new_games.h"
#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/present/game_wording.h"

namespace gavestan {
namespace {

constexpr qreal ranksWidth = 800;
/// The column beside the ranks.
constexpr QRectF extrasColumn(848, 78, 324, 0);
constexpr qreal dealHeight = 176;
constexpr qreal noteHeight = 32;
constexpr qreal offerHeight = 72;

Phrase resultsTitle(const LoadedGame& game, const Players& players) {
    return [view = game.played.view(Viewpoint::spectator()),
            champion = matchAfter(game).value_or(Match()).winner(), players] {
        return champion ? Tr::tr("%1 wins the match!").arg(playerName(players[*champion]))
                        : outcome(*view, players);
    };
}

struct ResultRow {
    int rank = 0;
    QString portrait;
    QString name;
    QString score;
    bool isCrowned = false;
    int matchWins = 0;
    /// 0 outside a match.
    int winsNeeded = 0;
};

void drawResultRow(QPainter& painter, const QRectF& bounds, const ResultRow& row) {
    const QRectF plate = bounds.adjusted(3, 10, -3, -3);
    const MatFrame at{plate, readingDirection()};
    const qreal height = plate.height();
    const bool isFirst = row.rank == 1;
    const QColor words = isFirst ? colour::ink : colour::ivory;
    fillRounded(painter, plate, 14, isFirst ? colour::litMat : colour::barButton,
                isFirst ? QPen(colour::saffron, 4) : QPen(Qt::NoPen));

    const qreal side = std::min(height, 76.0);
    const qreal inset = (height - side) / 2;
    const QPointF medal = at(8, inset, side, side).center();
    fillPolygon(painter, star(medal, side * 0.42, 8, 0.82), isFirst ? colour::saffron : colour::ivory, 2);
    drawNumber(painter, medal, row.rank, side * 0.46, colour::ink);
    drawArt(painter, at(side + 16, inset - 3, side + 2, side + 2), row.portrait);
    if (row.isCrowned) {
        drawArt(painter, at(2 * side + 28, height / 2 - 20, 48, 36), "crown");
    }
    const qreal cupsStart = plate.width() - 10 - 48 * row.winsNeeded;
    const qreal nameStart = 2 * side + (row.isCrowned ? 86 : 32);
    drawText(painter, at(nameStart, height / 2 - 20, cupsStart - 216 - nameStart, 40), row.name,
             {28, words, Align::Start});
    drawText(painter, at(cupsStart - 210, 2, 204, height - 4), row.score, {25, words});
    for (int win = 0; win < row.winsNeeded; ++win) {
        const QRectF place = at(cupsStart + 48 * win, height / 2 - 22, 44, 44);
        if (win < row.matchWins) {
            drawArt(painter, place, "cup");
        } else {
            fillRounded(painter, grown(place, -4), 18, Qt::transparent, dashedPen(colour::emptyPlace));
        }
    }
}

} // namespace

ResultsDialog::ResultsDialog(const LoadedGame& game, const Players& players, std::optional<Seat> unbeaten,
                             QWidget* parent)
    : Dialog(resultsTitle(game, players), {1200, players.seatCount() > 3 ? 660.0 : 590.0}, parent) {
    const bool goesOn = matchGoesOn(game.record.match, game.played.standings());
    const bool hasOffer = unbeaten && !goesOn;
    const qreal foot = panelSize().height() - 88 - (hasOffer ? offerHeight : 0);
    addRanks(game, players, foot);
    addDeal(game.record);
    addExtras(!goesOn);
    const QList<Button*> actions = addButtonRow(
        {{"again", [goesOn] { return playAgainInWords(goesOn); }, goesOn ? "choice-continue" : "choice-again",
          [this] { emit playAgainWanted(); }},
         {"see-table", [] { return Tr::tr("See the table"); }, "choice-play-all"},
         {"go-home", [] { return Tr::tr("Home"); }, "choice-home", [this] { emit homeWanted(); }}});
    setFirstFocus(actions.at(1)); // a key that was pressed to skip the confetti must not deal again
    if (hasOffer) {
        offerStrongerBots(players, *unbeaten, foot);
    }
}

void ResultsDialog::addRanks(const LoadedGame& game, const Players& players, qreal foot) {
    const Wording& wording = uiOf(game.played.kind()).wording;
    const auto view = game.played.view(Viewpoint::spectator());
    const Match match = matchAfter(game).value_or(Match{.winsNeeded = 0});
    const qreal notes = 8 + noteHeight * static_cast<qreal>(wording.resultNotes(*view, players).size());
    qreal top = 68;
    const qreal height = std::min(124.0, (foot - top - notes) / view->seatCount);
    for (const Seat seat : inRankOrder(view->standings, view->seatCount)) {
        const auto draw = [&wording, view, players, seat, match](QPainter& painter, const QRectF& bounds) {
            const bool isCrowned = soleWinner(view->standings) == seat;
            drawResultRow(painter, bounds,
                          {view->standings[seat].rank,
                           portraitArt(players[seat].portrait, isCrowned ? Mood::Glad : Mood::Calm),
                           playerName(players[seat]), wording.score(*view, seat), isCrowned, match.wins[seat],
                           match.winsNeeded});
        };
        const auto rank = [view, players, seat] {
            return Tr::tr("Place %1: %2").arg(digits(view->standings[seat].rank), playerName(players[seat]));
        };
        const auto score = [&wording, view, seat, match] {
            const QString wins = Tr::tr("Games won: %1").arg(digits(match.wins[seat]));
            return wording.score(*view, seat) + (match.winsNeeded > 0 ? Tr::tr("; ") + wins : QString());
        };
        put(new CachedDrawing(draw, this), {28, top, ranksWidth, height})
            ->setAccessibleText({QAccessible::StaticText, rank, score});
        top += height;
    }
    put(makeLabel([&wording, view, players] { return wording.resultNotes(*view, players).join(u'\n'); },
                  {21, colour::quiet}, this),
        {28, top + 4, ranksWidth, notes - 4});
}

void ResultsDialog::addDeal(const Record& record) {
    const Phrase number = [record] { return dealInWords(record); };
    const Phrase table = [transcript = record.transcript, isHelped = !record.helped.isEmpty()] {
        return tableInWords(*transcript.kind, transcript.options, transcript.seatCount) +
               (isHelped ? u'\n' + Tr::tr("Played with help") : QString());
    };
    const auto draw = [=](QPainter& painter, const QRectF& bounds) {
        const MatFrame at{grown(bounds, -3)};
        fillRounded(painter, at.mat, 14, colour::barButton);
        drawText(painter, at(10, 10, at.mat.width() - 20, 42), number(), {28, colour::saffron});
        drawText(painter, at(10, 54, at.mat.width() - 20, at.mat.height() - 62), table(), {21});
    };
    CachedDrawing* deal = put(new CachedDrawing(draw, this), extrasColumn.adjusted(0, -3, 0, dealHeight - 6));
    deal->setAccessibleText({QAccessible::StaticText, number, table});
    deal->setObjectName("deal");
}

void ResultsDialog::addExtras(bool offersSameDeal) {
    qreal top = extrasColumn.top() + dealHeight;
    const auto add = [&](const ButtonSpec& action) {
        addButton(action, Button::Look::Second,
                  {extrasColumn.left(), std::exchange(top, top + 60), extrasColumn.width(), 60});
    };
    if (offersSameDeal) {
        add({"same-deal", [] { return Tr::tr("Play this deal again"); }, "choice-deal",
             [this] { emit sameDealWanted(); }});
    }
    add({"replay", [] { return Tr::tr("Replay"); }, "choice-replay", [this] { emit replayWanted(); },
         Then::StayOpen});
    add({"review", [] { return Tr::tr("Review"); }, "choice-review", [this] { emit reviewWanted(); },
         Then::StayOpen});
    add({"save-as", [] { return Tr::tr("Save as…"); }, "choice-save", [this] { emit saveWanted(); },
         Then::StayOpen});
}

void ResultsDialog::offerStrongerBots(const Players& players, Seat unbeaten, qreal top) {
    const auto words = [players, unbeaten] {
        return Tr::tr("%1 keeps winning! Time for stronger bots?").arg(playerName(players[unbeaten]));
    };
    put(makeLabel(words, {24, colour::saffron, Align::Start}, this), {36, top, 510, 66});
    addButton({"stronger", [] { return Tr::tr("Stronger bots"); }, "choice-stronger",
               [this] { emit strongerBotsWanted(); }},
              Button::Look::Second, {559, top, 269, 66});
}

} // namespace gavestan
