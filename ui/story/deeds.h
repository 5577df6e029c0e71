#pragma once

#include "core/bandida/rules/rules.h"
#include "core/unexploded_cow/coach/challenges.h"
#include "ui/progress/story.h"

namespace gavestan::tale {

// What the travellers have done in a game, for goals to judge. "Ours" is theirs and their partners'.

using Theft = bandida::TheftSettled;
using unexploded_cow::Challenge;

Seats ourSeats(const AnyView& view);
bool isOurs(Seat seat, const AnyView& view);
bool weWin(const AnyView& view);

std::vector<Theft> theftsIn(const AnyView& view);

struct LeftCow {
    Weather leftIn{};
    Theft theft{};
};

/// The cows that we left, and later brought home.
std::vector<LeftCow> cowsWeWaitedFor(const AnyView& view);

std::vector<Challenge> challengesIn(const AnyView& view);
bool isOurWin(const Challenge& challenge);
std::vector<Challenge> challengesWeWon(const AnyView& view);
bool anyOfUsBlewUp(const AnyView& view);

/// At the deal.
bool weHoldABomb(const AnyView& opening);
bool weHoldADefuser(const AnyView& opening);

} // namespace gavestan::tale
