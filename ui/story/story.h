#pragma once

#include "ui/progress/story.h"

namespace gavestan::tale {

/// The road after the fox, from Gilan to Persepolis.
std::vector<Place> places();
/// Back through the same places.
std::vector<Place> wayHome(const std::vector<Place>& outward);

/// From the soonest won to the latest.
std::vector<Badge> badges();
/// Empty if the travellers did nothing worth a word.
Phrase praise(const AnyView& finished);

} // namespace gavestan::tale
