#pragma once

#include "ui/words/phrase.h"

#include <vector>

namespace gavestan {

/// One of the goals of a game that is being played.
struct GoalStanding {
    enum class State : std::uint8_t { Open, Met, Lost };

    /// With none, the number stands alone.
    QString art;
    int number = 0;
    Phrase words;
    State state = State::Open;

    QString stateInWords() const {
        if (state == State::Open) {
            return Tr::tr("Not yet");
        }
        return state == State::Met ? Tr::tr("Star earned") : Tr::tr("Not in this game");
    }
};

using GoalStandings = std::vector<GoalStanding>;

} // namespace gavestan
