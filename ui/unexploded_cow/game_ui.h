#pragma once

#include "ui/present/game_ui.h"

namespace gavestan::unexploded_cow {

GameUi gameUi();

} // namespace gavestan::unexploded_cow
