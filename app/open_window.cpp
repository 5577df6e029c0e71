#include "app/open_window.h"

#include "core/session/keeping_close.h"
#include "ui/kit/theme.h"
#include "ui/present/record_seats.h"

namespace gavestan {

std::unique_ptr<GameWindow> openWindow(const Launch& launch, Settings& settings) {
    Preferences preferences = settings.preferences();
    preferences.language = launch.language.value_or(preferences.language);
    preferences.pace = launch.pace.value_or(preferences.pace);
    settings.useForThisRun(preferences);
    setLanguage(preferences.language);

    auto opened = std::make_unique<GameWindow>(settings);
    if (launch.game != nullptr) {
        SetUp usual = settings.setUp();
        usual.setGame(*launch.game);
        Players players =
            matchedToPeople(launch.chairs.isEmpty() ? playersAt(usual) : playersFor(launch.chairs, usual),
                            settings.people(), *launch.game);
        players.setHeadStart(launch.headStart.value_or(players.headStart()));
        opened->routes.play(newGame(*launch.game, launch.game->preset(launch.preset, players.seatCount()),
                                    lineupOf(players), {.allowsUndo = usual.matchOptions().allowsUndo},
                                    launch.deal),
                            players);
    } else if (!launch.file.isEmpty()) {
        opened->routes.openFile(launch.file);
    }
    opened->window.show();
    return opened;
}

} // namespace gavestan
