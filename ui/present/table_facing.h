#pragma once

#include "core/game/seat.h"
#include "core/store/text_preferences.h"

#include <cstdint>

namespace gavestan {

/// Which way the table faces, and what it shows to the people at this screen.
struct TableFacing {
    /// The seat that is drawn nearest. It stays so, whoever's turn it is.
    Seat bottom{};
    /// Several people take turns at this screen with cards of their own.
    bool isShared = false;
    /// Which of them has their cards in front.
    std::optional<Seat> holder{};
    /// Other seats whose hands lie open.
    Seats openHands{};
    /// The tick box of each question starts out ticked.
    bool startsTicked = false;
    /// How the viewer reads their hand.
    TextPreferences own{};
    /// Somebody reads large text, so the prompt keeps room for it on everybody's turn.
    bool hasLargeReader = false;
    /// False in a replay, where nothing on the table is "yours".
    bool isPlayed = true;
    /// The chairs of the people who play on their phones.
    Seats onPhones{};
    /// Piles lie face up as far as they are known, as in a puzzle.
    bool showsPiles = false;

    /// The seat whose cards the table works things out for.
    Seat viewer() const { return holder.value_or(bottom); }
    bool isInFront(Seat seat) const { return isShared ? holder == seat : bottom == seat; }
};

} // namespace gavestan
