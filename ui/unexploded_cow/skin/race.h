#pragma once

#include "ui/table/skin.h"

namespace gavestan::unexploded_cow {

/// The stage of a showdown: the totals race along their lanes, towards the Bomb's fuse.
std::unique_ptr<Stage> makeRace(Canvas& canvas);

} // namespace gavestan::unexploded_cow
