#include "app/open_window.h"

#include "ui/kit/theme.h"
#include "ui/present/record_seats.h"

namespace gavestan {

std::unique_ptr<MainWindow> openWindow(const Launch& launch, Settings& settings) {
    Preferences preferences = settings.preferences();
    preferences.language = launch.language.value_or(preferences.language);
    preferences.pace = launch.pace.value_or(preferences.pace);
    settings.useForThisRun(preferences);
    setLanguage(preferences.language);

    auto window = std::make_unique<MainWindow>(settings);
    if (launch.game != nullptr) {
        SetUp usual = settings.setUp();
        usual.setGame(*launch.game);
        const Players players = launch.chairs.isEmpty() ? playersAt(usual) : playersFor(launch.chairs, usual);
        window->play(GameHost::deal(*launch.game, launch.game->preset(launch.preset, players.seatCount()),
                                    players, {.allowsUndo = usual.matchOptions().allowsUndo}, launch.deal));
    } else if (!launch.file.isEmpty()) {
        window->openFile(launch.file);
    }
    window->show();
    return window;
}

} // namespace gavestan
