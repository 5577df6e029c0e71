#include "core/bots/arena.h"

#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "core/records/record_writer.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QThread>

#include <cmath>
#include <limits>

namespace gavestan::cli {
namespace {

Arena readArena(const Arguments& arguments) {
    if (!arguments.positional().isEmpty()) {
        throw UsageError(
            QStringLiteral("arena takes only flags, not '%1'.").arg(arguments.positional().first()));
    }
    Arena arena;
    arena.kind = &arguments.game();
    for (const QString& seat :
         arguments.seats(*arena.kind, toQStringList(levelNames) + toQStringList(yardstickNames))) {
        const auto yardstick = named<Yardstick>(yardstickNames, seat);
        arena.bots.push_back(yardstick ? Bot(*yardstick) : Arguments::mind("seats", seat, levelNames));
    }
    arena.headStart = arguments.headStart(static_cast<int>(arena.bots.size())).value_or(HeadStart());
    arena.options = arena.kind->preset(arguments.preset(), static_cast<int>(arena.bots.size()));
    arena.weather = arguments.weather();
    arena.sides = arguments.sides(*arena.kind, static_cast<int>(arena.bots.size()));
    arena.games = static_cast<int>(arguments.number("games", 1, 1'000'000'000));
    arena.seed = arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
    arena.threads = arguments.has("threads") ? static_cast<int>(arguments.number("threads", 1, 1024))
                                             : QThread::idealThreadCount();
    return arena;
}

Record recordOf(const ArenaGame& game) {
    Record record{game.played.transcript(), {}, game.botSeed};
    for (const Bot bot : game.chairs) {
        const QString name = toQString(botName(bot));
        const Mind* mind = std::get_if<Mind>(&bot);
        record.seats.append(mind != nullptr ? RecordSeat::ofBot(name, *mind) : RecordSeat{name});
    }
    return record;
}

/// It holds all that decides the game, so another run never replaces a different one.
QString recordName(const Arena& arena, Preset preset, int game) {
    QStringList parts{toQString(arena.kind->facts().id), toQString(nameOf(presetNames, preset))};
    for (const Bot bot : arena.bots) {
        parts.append(toQString(botName(bot)).replace(u':', u'_')); // Windows allows no colon
    }
    if (arena.headStart != HeadStart()) {
        parts.append("clovers");
        for (const Seat seat : allSeats(static_cast<int>(arena.bots.size()))) {
            parts.last() += QString::number(countOf(arena.headStart[seat]));
        }
    }
    if (!arena.sides.empty()) {
        parts.append("sides");
        for (const Seat seat : allSeats(arena.sides.size())) {
            parts.last() += QString::number(static_cast<int>(arena.sides[seat]));
        }
    }
    if (arena.weather.isOn()) {
        parts.append("week");
        for (const Weather day : arena.weather.own) {
            parts.last() += u'_' + toQString(nameOf(weatherNames, day));
        }
    }
    return QStringLiteral("%1-seed%2-%3.gavestan")
        .arg(parts.join(u'-'))
        .arg(arena.seed)
        .arg(game + 1, 6, 10, QChar(u'0'));
}

QJsonArray sharesToJson(const std::vector<double>& shares) {
    QJsonArray array;
    std::ranges::copy(shares, std::back_inserter(array));
    return array;
}

void printTable(const Arena& arena, const ArenaResult& result, double seconds) {
    int width = 8;
    for (const Bot bot : arena.bots) {
        width = std::max(width, static_cast<int>(botName(bot).size()));
    }
    printLine(QStringLiteral("bot").leftJustified(width) + "   wins    95%");
    for (std::size_t bot = 0; bot < arena.bots.size(); ++bot) {
        printLine(QStringLiteral("%1 %2%  ±%3")
                      .arg(toQString(botName(arena.bots[bot])), -width)
                      .arg(100 * result.wins[bot], 5, 'f', 1)
                      .arg(100 * result.ci95[bot], 4, 'f', 1));
    }
    printLine(QStringLiteral("games: %1, moves: %2, seconds: %3")
                  .arg(arena.games)
                  .arg(result.moves)
                  .arg(seconds, 0, 'f', 2));
}

} // namespace

ExitStatus arena(const QStringList& commandLine) {
    Arguments arguments(
        "Plays bots against each other, rotating them through the chairs.",
        {gameOption("The game"),
         {"seats", "For each chair: easy, medium, hard, expert, random or greedy." + charactersHelp(),
          "A,B,..."},
         headStartOption(),
         rulesOption(),
         weatherOption(),
         sidesOption(),
         {"games", "How many games (1000).", "N", "1000"},
         {"seed", "The same seed gives the same games (0).", "N", "0"},
         {"threads", "How many threads (one for each core).", "N"},
         {"records", "Save each game in DIR.", "DIR"},
         jsonOption()});
    arguments.addPositional("arena", "This command.", "arena --game GAME --seats A,B,...");
    if (!arguments.parse(commandLine)) {
        return ExitStatus::Done;
    }
    const Arena arena = readArena(arguments);
    const Preset preset = arguments.preset();
    const QString folder = arguments.has("records") ? arguments.text("records") : QString();
    if (!folder.isEmpty() && !QDir().mkpath(folder)) {
        printProblem(folder, QStringLiteral("The folder cannot be made."));
        return ExitStatus::Failed;
    }

    QElapsedTimer clock;
    clock.start();
    ArenaResult result;
    try {
        ProgressBar progress(arena.games);
        result = runArena(arena, [&](const ArenaGame& game) {
            if (!folder.isEmpty()) {
                writeRecord(recordOf(game), QDir(folder).filePath(recordName(arena, preset, game.number)));
            }
            progress.advance();
        });
    } catch (const FileError& error) {
        printProblem(folder, error.problem());
        return ExitStatus::Failed;
    }
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;

    if (arguments.has("json")) {
        printJson({{"games", arena.games},
                   {"wins", sharesToJson(result.wins)},
                   {"ci95", sharesToJson(result.ci95)},
                   {"moves", qint64{result.moves}},
                   {"seconds", std::round(seconds * 1e6) / 1e6}});
    } else {
        printTable(arena, result, seconds);
    }
    return ExitStatus::Done;
}

} // namespace gavestan::cli
