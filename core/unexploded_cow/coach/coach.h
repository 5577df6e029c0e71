#pragma once

#include "core/coach/coach.h"
#include "core/unexploded_cow/coach/challenges.h"

#include <variant>

namespace gavestan::unexploded_cow {

/// The two highest rivals' piles left standing, of the showdown where they were nearest. They may be level.
struct CloseShowdown {
    Seat first{};
    Seat second{};
    int firstTotal = 0;
    int secondTotal = 0;
};

using Feat = std::variant<Bluff, CloseShowdown>;

const Coach& coach();

} // namespace gavestan::unexploded_cow
