#pragma once

#include "core/store/table_style.h"
#include "ui/screens/results/podium.h"

namespace gavestan {

/// A PNG of the podium to send to relatives, with the game's name and the day under it.
QByteArray podiumPicture(const LoadedGame& game, const Players& players, Carpet carpet);

} // namespace gavestan
