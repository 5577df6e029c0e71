#include "app/cli/commands.h"
#include "app/console.h"
#include "ui/bandida/game_ui.h"
#include "ui/unexploded_cow/game_ui.h"
#include "ui/words/current_language.h"

#include <QCoreApplication>
#include <QMap>

using namespace gavestan;

namespace {

ExitStatus run(QStringList commandLine) {
    const QMap<QString, ExitStatus (*)(const QStringList&)> commands{
        {"replay", cli::replay}, {"hint", cli::hint}, {"arena", cli::arena}, {"puzzle", cli::puzzle}};
    // Only flags without a value, such as --json, can come before the command.
    const auto word = std::find_if(commandLine.begin() + 1, commandLine.end(),
                                   [](const QString& argument) { return !argument.startsWith(u'-'); });
    if (word != commandLine.end()) {
        const QString command = commandLine.takeAt(word - commandLine.begin());
        if (!commands.contains(command)) {
            throw UsageError(QStringLiteral("There is no command '%1'. There are: %2.")
                                 .arg(command, commands.keys().join(", ")));
        }
        return commands[command](commandLine);
    }

    Arguments arguments("Gavestan's games, without a window. Each command has its own --help.",
                        {cli::jsonOption()});
    arguments.addPositional("replay", "Tell saved games move by move.", "replay FILE... |");
    arguments.addPositional("hint", "Give a bot's move in saved games.", "hint FILE... |");
    arguments.addPositional("arena", "Play bots against each other.", "arena --game GAME --seats A,B,... |");
    arguments.addPositional("puzzle", "Give the puzzle of a day.", "puzzle");
    if (arguments.parse(commandLine)) {
        throw UsageError("Give a command: " + commands.keys().join(", ") + ".");
    }
    return ExitStatus::Done;
}

} // namespace

int main(int argc, char** argv) {
    const Console console;
    const QCoreApplication application(argc, argv);
    nameApplication("gavestan-cli");
    registerGame(bandida::gameUi());
    registerGame(unexploded_cow::gameUi());
    installLanguage(Language::English);
    return static_cast<int>(reportingErrors([] { return run(QCoreApplication::arguments()); }));
}
