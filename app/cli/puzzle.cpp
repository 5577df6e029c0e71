#include "app/cli/commands.h"
#include "core/records/posed_puzzle.h"
#include "core/records/record_writer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gavestan::cli {
namespace {

QJsonArray namesOf(const GameKind& kind, const std::vector<AnyMove>& moves) {
    QJsonArray names;
    for (const AnyMove move : moves) {
        names.append(toQString(nameOf(kind.facts().moveNames, move)));
    }
    return names;
}

QJsonObject recordOf(const PosedPuzzle& daily) {
    Record record{daily.position().transcript(), {}};
    for (const Seat seat : allSeats(daily.puzzle.seatCount)) {
        record.seats.append(seat == solversSeat ? RecordSeat{} : RecordSeat::ofBot({}, strongestLevel));
    }
    return QJsonDocument::fromJson(formatRecord(record)).object();
}

} // namespace

ExitStatus puzzle(const QStringList& commandLine) {
    Arguments arguments(
        "Gives the puzzle of a day, and its solution, as one line of JSON.",
        {{"date", "The day (today).", "YYYY-MM-DD", QDate::currentDate().toString(Qt::ISODate)},
         jsonOption()});
    if (!arguments.parse(commandLine)) {
        return ExitStatus::Done;
    }
    if (!arguments.positional().isEmpty()) {
        throw UsageError(QStringLiteral("puzzle takes its day after --date, not '%1' alone.")
                             .arg(arguments.positional().first()));
    }
    const QDate date = arguments.date("date");
    const PosedPuzzle daily(puzzleOn(date));
    JsonMembers members{{"date", date.toString(Qt::ISODate)}, {"record", recordOf(daily)}};
    if (daily.kind->facts().hasSecrets) {
        QJsonArray piles;
        for (const Seat seat : allSeats(daily.puzzle.seatCount)) {
            piles.append(seat == solversSeat ? QJsonValue()
                                             : namesOf(*daily.kind, daily.puzzle.shownCards[seat]));
        }
        members.append({"piles", piles});
    }
    members.append({"solution", namesOf(*daily.kind, daily.puzzle.solution)});
    printJson(members);
    return ExitStatus::Done;
}

} // namespace gavestan::cli
