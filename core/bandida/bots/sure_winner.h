#pragma once

#include "core/bandida/bots/situation.h"

#include <optional>

namespace gavestan::bandida {

/// At the start of a turn: a seat that can win on points, whatever is turned up and whatever the others do.
/// It may miss one, but it saves the solver most of its work.
std::optional<Seat> sureWinner(const Situation& situation);

} // namespace gavestan::bandida
