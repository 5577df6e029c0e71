#pragma once

#include "app/flows/flows.h"
#include "app/launch.h"
#include "ui/shell/main_window.h"

#include <memory>

namespace gavestan {

/// The window, and the flows between its screens.
struct GameWindow {
    explicit GameWindow(Settings& settings) : window(settings), flows(window.shell()) {}

    MainWindow window;
    Flows flows;
};

/// Is shown the phones before any can be asked for.
using PhoneWatcher = std::function<void(Phones&)>;

/// Shows the window, at the home screen or in the game that the command line asked for.
std::unique_ptr<GameWindow> openWindow(const Launch& launch, Settings& settings,
                                       const PhoneWatcher& watch = {});

} // namespace gavestan
