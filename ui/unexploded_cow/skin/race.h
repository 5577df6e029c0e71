#pragma once

#include "ui/table/skin.h"

namespace gavestan::unexploded_cow {

// A showdown: the totals race along their lanes, towards the Bomb's fuse.

void drawShowdownStage(QPainter& painter, const RaceScene& race);
void drawShowdownRace(QPainter& painter, const RaceScene& race);

} // namespace gavestan::unexploded_cow
