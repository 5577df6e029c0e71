#pragma once

#include <cstdint>

namespace gavestan {

/// An occasion for a bot to speak. Everybody at the table can see each of them.
enum class Cue : std::uint8_t {
    Deal,
    // Its own moments.
    Bold,
    Triumph,
    Setback,
    Escape,
    Tie,
    // A person's triumph or setback.
    Praise,
    Sympathy,
    // On the podium.
    Won,
    Lost,
    Tap,
    // Its record against a person.
    Strangers,
    Ahead,
    Behind,
    Level,
};

} // namespace gavestan
