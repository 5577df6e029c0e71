#pragma once

#include "app/launch.h"
#include "ui/play/main_window.h"

#include <memory>

namespace gavestan {

/// Shows the window, at the home screen or in the game that the command line asked for.
std::unique_ptr<MainWindow> openWindow(const Launch& launch, Settings& settings);

} // namespace gavestan
