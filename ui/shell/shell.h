#pragma once

#include "core/store/settings.h"
#include "ui/phone/server/phones.h"
#include "ui/shell/file_picker.h"
#include "ui/shell/game_files.h"
#include "ui/shell/navigator.h"
#include "ui/table/sound_player.h"

namespace gavestan {

/// What the window lends to its screens. All of it outlives them.
struct Shell {
    Settings& settings;
    Actions& actions;
    DialogStack& dialogs;
    GameFiles& files;
    FilePicker& picker;
    SoundPlayer& sounds;
    Phones& phones;
    Navigator& navigator;
};

} // namespace gavestan
