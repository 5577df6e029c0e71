#include "app/cli/commands.h"
#include "core/records/record_reader.h"
#include "ui/present/narration.h"
#include "ui/present/weather_wording.h"
#include "ui/words/record_seats.h"
#include "ui/words/side_wording.h"

#include <QJsonArray>

namespace gavestan::cli {
namespace {

void printRefereesView(const QString& file, const PlayedGame& game) {
    const auto view = game.view(Viewpoint::allCardsUp());
    QJsonArray legal;
    for (const AnyMove move : view->legal) {
        legal.append(toQString(nameOf(game.kind().facts().moveNames, move)));
    }
    QJsonArray scores;
    QJsonArray ranks;
    for (const Seat seat : allSeats(view->seatCount)) {
        scores.append(view->standings[seat].score);
        ranks.append(view->standings[seat].rank);
    }
    printJson({{"file", file},
               {"over", view->isOver()},
               {"toMove", view->toMove ? QJsonValue(numberOf(*view->toMove)) : QJsonValue()},
               {"legal", legal},
               {"scores", scores},
               {"ranks", view->isOver() ? QJsonValue(ranks) : QJsonValue()}});
}

/// The window cuts a long name short, but a terminal has room.
Players playersAsWritten(const Record& record) {
    Players players = playersOf(record, {});
    for (const Seat seat : allSeats(players.seatCount())) {
        if (const QString name = plainName(record.seats.at(numberOf(seat)).name); name.size() > longestName) {
            Player player = players[seat];
            player.name = name;
            players.replace(seat, player);
        }
    }
    return players;
}

void printStory(const QString& file, const LoadedGame& game) {
    const GameUi& ui = uiOf(game.played.kind());
    const Players players = playersAsWritten(game.record);
    const Narration narration(ui, players, game.played.view(Viewpoint::spectator()));
    const AnyView& view = narration.view();

    QStringList lines{printable(file) + ": " + ui.wording.title()};
    for (const Seat seat : allSeats(view.seatCount)) {
        if (const Clovers clovers = view.headStart[seat]; clovers != Clovers::None) {
            lines.append("  " + playerName(players[seat]) + ": " +
                         ui.rulebook.headStart(clovers, view.seatCount));
        }
    }
    if (!view.sides.empty()) {
        lines.append("  " + sidesInWords(players));
    }
    if (!view.week.empty()) {
        lines.append("  " + weekInWords(view.week));
    }
    for (const Phrase& sentence : narration.sentences()) {
        lines.append("  " + sentence());
    }
    if (!view.isOver()) {
        lines.append("  " + narration.prompt()());
    }
    lines.append(QString());
    for (const Seat seat : inRankOrder(view.standings, view.seatCount)) {
        const QString rank = view.isOver() ? QString::number(view.standings[seat].rank) : QStringLiteral("-");
        lines.append(
            QStringLiteral("  %1  %2  %3")
                .arg(rank, bareName(players[seat]).leftJustified(longestName), ui.wording.score(view, seat)));
    }
    for (const QString& note : view.isOver() ? ui.wording.resultNotes(view, players) : QStringList()) {
        lines.append("  " + note);
    }
    printLine(forTerminal(lines.join(u'\n')) + u'\n');
}

} // namespace

ExitStatus replay(const QStringList& commandLine) {
    Arguments arguments(
        "Tells each game move by move, as a spectator saw it. With --json, gives the referee's view of where it stands.",
        {jsonOption()});
    arguments.addPositional("FILE", "A .gavestan record.", "replay FILE...");
    if (!arguments.parse(commandLine)) {
        return ExitStatus::Done;
    }
    return forEachRecord("replay", arguments.positional(), [&](const QString& file, const LoadedGame& game) {
        if (arguments.has("json")) {
            printRefereesView(file, game.played);
        } else {
            printStory(file, game);
        }
        return ExitStatus::Done;
    });
}

} // namespace gavestan::cli
