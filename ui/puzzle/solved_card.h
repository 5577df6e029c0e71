#pragma once

#include "ui/journey/host_card.h"

namespace gavestan {

inline constexpr Character puzzlesHost = Character::Noktala;

/// A day's date, or else the puzzle's grade.
Phrase nameOf(const PuzzleTry& attempt);

/// What follows a solved puzzle outside the Journey, apart from its buttons. `deeds` include it.
HostCard::Content cardAfter(const PuzzleTry& attempt, const Deeds& deeds, const News& news);

} // namespace gavestan
