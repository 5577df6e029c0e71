#pragma once

#include "core/store/data_folder.h"
#include "core/store/family.h"

namespace gavestan {

/// Releases 0.1 and 0.2 gave a game to whoever had the name in it, and stored every guest alike. This reads
/// the games once, and writes down by id who is who. Anybody else who has played here becomes a removed
/// person, and so can be brought back. The result has a first guest, with an id that no other family's has.
Family withOwnersOfGames(Family family, const DataFolder& folder);

} // namespace gavestan
