#pragma once

#include "core/game/character.h"
#include "core/store/json_file.h"

namespace gavestan {

// All that is known of how earlier releases stored things. See docs/data.md.

/// Takes into the two files whatever they lack of an earlier release's data, once, and says what could not be
/// read.
QList<FileTrouble> upgradeDataFolder(const QString& folder, JsonFile& settings, JsonFile& people);

/// A record names a bot in the language of the day, and release 0.1 knew its animal by that alone.
std::optional<Character> animalCalled(const QString& name);

} // namespace gavestan
