#include "app/cli/commands.h"
#include "core/bots/bot.h"
#include "ui/words/record_seats.h"

#include <QJsonObject>

#include <cmath>
#include <limits>

namespace gavestan::cli {
namespace {

QString moveName(const GameKind& kind, AnyMove move) {
    return toQString(nameOf(kind.facts().moveNames, move));
}

void printHintLine(const QString& file, const GameKind& kind, const AnyDecision& decision) {
    JsonMembers members{{"file", file}, {"move", moveName(kind, decision.move)}};
    QJsonObject chances;
    for (const auto& [move, toWin] : decision.chances) {
        chances.insert(moveName(kind, move), std::round(toWin * 1e6) / 1e6);
    }
    if (!chances.isEmpty()) {
        members.append({"chances", chances});
    }
    members.append({"exact", decision.isExact});
    printJson(members);
}

void printHintTable(const QString& file, const GameKind& kind, const AnyDecision& decision) {
    printLine(printable(file) + ": " + moveName(kind, decision.move));
    if (!decision.chances.empty()) {
        printLine(decision.isExact ? "  move       chance to win (exact)"
                                   : "  move       chance to win (estimated)");
    }
    for (const auto& [move, toWin] : decision.chances) {
        printLine(QStringLiteral("  %1 %2%").arg(moveName(kind, move), -10).arg(100 * toWin, 5, 'f', 1));
    }
}

} // namespace

ExitStatus hint(const QStringList& commandLine) {
    Arguments arguments("Gives a bot's move for the seat to move, from that seat's knowledge alone.",
                        {{"bot", "easy, medium, hard or expert (expert)." + charactersHelp(), "LEVEL",
                          toQString(nameOf(levelNames, strongestLevel))},
                         {"seed", "The same seed gives the same hint (0).", "N", "0"},
                         jsonOption()});
    arguments.addPositional("FILE", "A .gavestan record of a game in progress.", "hint FILE...");
    if (!arguments.parse(commandLine)) {
        return ExitStatus::Done;
    }
    const Mind mind = Arguments::mind("bot", arguments.text("bot"), levelNames);
    const std::uint64_t number = arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
    const auto seed = static_cast<BotSeed>(static_cast<std::uint32_t>(number ^ (number >> 32U)));
    const auto print = arguments.has("json") ? printHintLine : printHintTable;

    return forEachRecord("hint", arguments.positional(), [&](const QString& file, const LoadedGame& loaded) {
        const PlayedGame& game = loaded.played;
        if (!game.toMove()) {
            printProblem(file, QStringLiteral("The game is over, so there is no move to make."));
            return ExitStatus::Failed;
        }
        const auto view = game.view(Viewpoint::of(*game.toMove()));
        // The rivals' levels do not come into it.
        const Peers peers{peersOf(*game.toMove(), playersOf(loaded.record, {})).allies};
        print(file, game.kind(), decide(game.kind(), *view, mind, seed, game.moveCount(), {}, peers));
        return ExitStatus::Done;
    });
}

} // namespace gavestan::cli
