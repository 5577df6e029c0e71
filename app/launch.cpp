#include "app/launch.h"

#include "app/arguments.h"

namespace gavestan {
namespace {

void readGame(const Arguments& arguments, Launch& launch) {
    if (!launch.file.isEmpty()) {
        throw UsageError("Give either a FILE or --game, not both.");
    }
    launch.game = &arguments.game();
    launch.preset = arguments.preset();
    launch.weather = arguments.weather();
    if (arguments.has("deal")) {
        launch.deal = static_cast<DealNumber>(arguments.number("deal", 0, highestDeal));
    }
    if (arguments.has("seats")) {
        const QStringList people{"human", "phone"};
        for (const QString& seat : arguments.seats(*launch.game, people + toQStringList(strengthNames))) {
            if (seat == u"phone") {
                launch.phones.push_back(seatAt(static_cast<int>(launch.chairs.size())));
            }
            launch.chairs.append(people.contains(seat)
                                     ? std::nullopt
                                     : std::optional(Arguments::mind("seats", seat, strengthNames)));
        }
        launch.headStart = arguments.headStart(static_cast<int>(launch.chairs.size()));
        launch.sides = arguments.sides(*launch.game, static_cast<int>(launch.chairs.size()));
    }
}

Listener::Fixed readAddress(const QString& text) {
    const QUrl url("http://" + text, QUrl::StrictMode);
    const QHostAddress address(url.host());
    if (address.isNull() || url.authority() != text.toLower() || !url.userInfo().isEmpty()) {
        throw UsageError(QStringLiteral("--listen takes ADDRESS[:PORT], such as 192.168.1.20:%1, not '%2'.")
                             .arg(Listener::usualPort)
                             .arg(text));
    }
    if (!isPrivate(address)) {
        throw UsageError(
            QStringLiteral("--listen takes one private or loopback address, not '%1'.").arg(text));
    }
    return {address, url.port() < 0 ? std::nullopt : std::optional(static_cast<quint16>(url.port()))};
}

} // namespace

std::optional<Launch> readLaunch(const QStringList& commandLine) {
    Arguments arguments(
        "Gavestan: two Persian card games for the whole family.",
        {{"lang", "The language for this run: fa or en.", "LANG"},
         gameOption("Skip the home screen and deal at once"),
         rulesOption(),
         weatherOption(),
         {"deal", "The deal number, from 0 to 999999999.", "N"},
         {"seats", "For each chair: human, phone, easy, medium, hard, expert or close." + charactersHelp(),
          "A,B,..."},
         headStartOption(),
         sidesOption(),
         {"pace", "The pace for this run: relaxed, normal, fast or instant.", "PACE"},
         {"listen", "Serve phones on this private or loopback address, once they are asked for.",
          "ADDRESS[:PORT]"},
         {"data-dir", "Keep the settings, the autosave and the finished games in DIR.", "DIR"}});
    arguments.addPositional("FILE", "A .gavestan record to go on with, or to replay.", "[FILE]");
    if (!arguments.parse(commandLine)) {
        return std::nullopt;
    }
    if (arguments.positional().size() > 1) {
        throw UsageError("Only one FILE can be opened.");
    }

    Launch launch;
    launch.file = arguments.positional().value(0);
    if (arguments.has("data-dir")) {
        launch.dataFolder = arguments.text("data-dir");
    }
    if (arguments.has("lang")) {
        launch.language = arguments.choice<Language>("lang", languageCodes);
    }
    if (arguments.has("pace")) {
        launch.pace = arguments.choice<Pace>("pace", paceNames);
    }
    if (arguments.has("listen")) {
        launch.listen = readAddress(arguments.text("listen"));
    }
    for (const QString flag : {"head-start", "sides"}) {
        if (arguments.has(flag) && !arguments.has("seats")) {
            throw UsageError(QStringLiteral("--%1 goes with --seats.").arg(flag));
        }
    }
    if (arguments.has("game")) {
        readGame(arguments, launch);
    } else if (arguments.has("rules") || arguments.has("deal") || arguments.has("seats")) {
        throw UsageError("--rules, --deal and --seats go with --game.");
    } else if (arguments.has("weather")) {
        throw UsageError("--weather goes with --game.");
    }
    return launch;
}

} // namespace gavestan
