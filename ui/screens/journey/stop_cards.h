#pragma once

#include "ui/parts/host_card.h"

namespace gavestan {

// What a stop's card says, apart from its buttons.

HostCard::Content cardBefore(const Stop& stop, const PersonProgress& progress);

/// `progress` includes the game.
HostCard::Content cardAfter(const Stop& stop, const LoadedGame& finished, const Players& players,
                            const PersonProgress& progress, const NewlyEarned& earned);

} // namespace gavestan
