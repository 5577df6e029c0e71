#pragma once

#include "core/bandida/rules/events.h"
#include "core/session/player.h"

namespace gavestan::bandida {

/// An event as it is told to a player whom it is about. Empty if it is about others.
QString toldTo(Seat reader, const Event& event, const Players& players);

} // namespace gavestan::bandida
