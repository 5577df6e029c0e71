#pragma once

#include "ui/model/language.h"

namespace gavestan {

/// Gives the application its own fonts, colours, icon and touch, whatever the desktop's are. Call it once.
void dressApplication();

/// Switches the words, the digits, the typeface and the direction, live.
void speak(Language language);

} // namespace gavestan
