#pragma once

#include "core/session/player.h"

namespace gavestan {

/// Its banner.
QString artOf(Side side);

/// The family, the animals, or else the side of its first person.
QString sideName(const Players& players, Side side);
/// Of the seat or, in sides, of its side.
QString partyName(const Players& players, Seat seat);

/// Who plays against whom.
QString sidesInWords(const Players& players);
QString sizesInWords(int first, int second);

enum class Prize : std::uint8_t { Game, Match };

QString sideWinsInWords(const Players& players, Side side, Prize prize);

QString certainWinnerInWords(const Players& players, Seat winner);

} // namespace gavestan
