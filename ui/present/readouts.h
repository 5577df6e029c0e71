#pragma once

#include "core/session/player.h"
#include "ui/present/table_picture.h"
#include "ui/words/phrase.h"

#include <any>

namespace gavestan {

/// A count for each of some kinds of card.
struct CardTally {
    struct Count {
        FaceCode face;
        int count = 0;

        bool operator==(const Count&) const = default;
    };

    Phrase title{};
    std::vector<Count> counts{};
};

/// A number as a length: so many plain cells, then marked ones, and then an end.
struct Meter {
    struct Mark {
        int number = 0;
        /// With none, the mark is struck out.
        QString art;
    };

    Phrase title;
    std::optional<int> value;
    /// For a screen reader.
    Phrase description;
    bool isAlarming = false;
    int plainCells = 0;
    std::vector<Mark> marks{};
    QString endArt{};
    /// Whatever more the game's skin needs, to draw it on the table.
    std::any detail{};
};

/// Something that is going to happen on one day of the week.
struct DayMark {
    int day = 0;
    QString art;
    /// Only if the person who is asked chooses it.
    bool isProposed = false;

    bool operator==(const DayMark&) const = default;
};

/// The cards that each seat has chosen, and not yet played.
using ChosenCards = PerSeat<std::vector<FaceCode>>;

/// What a game works out for one viewer, to show beside the cards.
struct Readouts {
    CardTally tally{};
    std::optional<Meter> meter{};
    std::vector<DayMark> dayMarks{};
    /// Set if the chosen cards would do the side harm, and says how.
    std::function<QString(const Players&)> warning{};
};

} // namespace gavestan
