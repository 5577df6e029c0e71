#pragma once

#include "ui/present/game_ui.h"

namespace gavestan::bandida {

GameUi gameUi();

} // namespace gavestan::bandida
