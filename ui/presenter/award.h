#pragma once

#include "core/game/view.h"
#include "ui/model/phrase.h"

#include <cstdint>

namespace gavestan {

/// Something that the record book counts for fun.
struct Award {
    /// Over all of a person's games.
    enum class Tally : std::uint8_t { Sum, Best };

    QString art;
    Tally tally = Tally::Sum;
    Phrase title;
    /// What a tally of this much stands for.
    QString (*deed)(int tally) = nullptr;
    /// What each seat earned in a finished game, seen with all cards up. It runs on any thread.
    PerSeat<int> (*measure)(const AnyView& view) = nullptr;
};

} // namespace gavestan
