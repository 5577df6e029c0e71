#pragma once

#include "core/bandida/rules/position.h"

namespace gavestan::bandida {

/// The seat, or the keeper of the side, that wins on points whatever is turned up and however anybody plays,
/// itself included. It may miss one.
std::optional<Seat> certainWinner(const Snapshot& now);

} // namespace gavestan::bandida
