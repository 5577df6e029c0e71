#pragma once

#include "ui/words/current_language.h"

namespace gavestan {

/// Gives the application its own fonts, colours, icon and touch, whatever the desktop's are. Call it once.
void applyTheme();

/// Switches the words, the digits and the direction, live.
void setLanguage(Language language);

} // namespace gavestan
