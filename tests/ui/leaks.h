#pragma once

#include "tests/support/sitting.h"

// What the window gives away of the cards of Unexploded Cow. It reads English.
namespace gavestan::test {

/// The seats whose hand or face-down pile the card model knows.
Seats seatsOnShow(const Sitting& sitting);

/// What gives away a card that `reader`, or with nobody a spectator, may not see. Empty if nothing does.
QString leakIn(const Sitting& sitting, std::optional<Seat> reader);

} // namespace gavestan::test
