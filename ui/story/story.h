#pragma once

#include "ui/progress/story.h"

namespace gavestan::tale {

/// The Journey's road, from Gilan to Persepolis.
std::vector<Place> places();

/// From the soonest won to the latest.
std::vector<Badge> badges();

} // namespace gavestan::tale
