#pragma once

#include "core/game/view.h"
#include "core/session/player.h"
#include "core/unexploded_cow/rules/rules.h"
#include "ui/words/phrase.h"

namespace gavestan::unexploded_cow {

// What takes a whole showdown to tell, and not one of its events.

/// Goes after the sentence of an event in which a pile above the fuse wins or ties. Empty for any other.
Phrase whyItStands(const View<UnexplodedCow>& view, std::size_t event);
/// Whose Bomb blew up whom in the latest showdown, and whom a Defuser saved.
QString whatTheBombsDid(const View<UnexplodedCow>& view, const Players& players);

} // namespace gavestan::unexploded_cow
