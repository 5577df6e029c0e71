#pragma once

#include "ui/table/skin.h"

namespace gavestan::ends {

GameUi gameUi();
const Skin& skin();

/// The skin lays this colour under the row.
inline constexpr QColor rowColour(0x12, 0xC4, 0x56);

} // namespace gavestan::ends
