#pragma once

#include "core/game/view.h"
#include "ui/present/card_look.h"
#include "ui/words/phrase.h"

#include <cstdint>

namespace gavestan {

/// What each seat earned in a finished game, seen with all cards up. It runs on any thread.
using Measure = PerSeat<int> (*)(const AnyView& view);

/// Something that the record book counts for fun.
struct Award {
    /// How a person's games are put together.
    enum class Tally : std::uint8_t { Sum, Best };

    CardLook look;
    Tally tally = Tally::Sum;
    Phrase title;
    /// What a tally of this much stands for.
    QString (*deed)(int tally) = nullptr;
    Measure measure = nullptr;

    /// The tally after one more game.
    int with(int soFar, int feat) const { return tally == Tally::Sum ? soFar + feat : std::max(soFar, feat); }
};

} // namespace gavestan
