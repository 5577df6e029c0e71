#pragma once

#include "ui/journey/host_card.h"

namespace gavestan {

// What a stop's card says, apart from its buttons.

Phrase whereaboutsOf(const Stop& stop);

HostCard::Content cardBefore(const Stop& stop, const Deeds& deeds);

/// `deeds` include the game.
HostCard::Content cardAfter(const Stop& stop, const LoadedGame& finished, const Players& players,
                            const Deeds& deeds, const News& news);

} // namespace gavestan
