#pragma once

#include "tests/support/app_fixture.h"

// What the window gives away of the cards of Unexploded Cow. It reads English.
namespace gavestan::test {

/// The seats whose hand or face-down pile the card model knows.
Seats seatsOnShow(const AppFixture& app);

/// What gives away a card that `reader`, or with nobody a spectator, may not see. Empty if nothing does.
QString leakIn(const AppFixture& app, std::optional<Seat> reader);

} // namespace gavestan::test
