#pragma once

#include "core/session/player.h"
#include "core/unexploded_cow/rules/events.h"

namespace gavestan::unexploded_cow {

/// An event as it is told to a player whom it is about. Empty if it is about others.
QString toldTo(Seat reader, const Event& event, Weather today, const Players& players);

} // namespace gavestan::unexploded_cow
