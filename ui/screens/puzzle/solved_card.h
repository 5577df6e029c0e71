#pragma once

#include "ui/parts/host_card.h"

namespace gavestan {

inline constexpr Character puzzlesHost = Character::Noktala;

/// A day's date, or else the puzzle's grade.
Phrase nameOf(const PuzzleTry& attempt);

/// What follows a solved puzzle outside the Journey, apart from its buttons. `progress` includes it.
HostCard::Content cardAfter(const PuzzleTry& attempt, const PersonProgress& progress,
                            const NewlyEarned& earned);

} // namespace gavestan
