#pragma once

#include "ui/parts/host_card.h"

namespace gavestan {

// What a stop's card says, apart from its buttons.

HostCard::Content cardBefore(const Stop& stop, const Players& players, const Trail& trail);

/// `trail` includes the game.
HostCard::Content cardAfter(const Stop& stop, const LoadedGame& finished, const Players& players,
                            const Trail& trail, const NewlyEarned& earned);

/// On the way home a whole side is spoken to, which in Persian takes the same form as politeness.
TextPreferences readerOn(Road road, const Players& players);

} // namespace gavestan
