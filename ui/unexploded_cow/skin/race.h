#pragma once

#include "ui/table/skin.h"

namespace gavestan::unexploded_cow {

// A showdown: the totals race along their lanes, towards the Bomb's fuse.

void drawShowdownStage(QPainter& painter, const RaceScene& race);
void drawShowdownRace(QPainter& painter, const RaceScene& race);
std::vector<QRectF> changesInRace(const RaceScene& race, std::size_t number, qreal earlier);

} // namespace gavestan::unexploded_cow
