#include "core/bots/recent_results.h"

#include <cmath>

namespace gavestan {
namespace {

// The steps that a game of two seats is worth, won or lost: the first game, and any after many.
constexpr double firstStride = 30;
constexpr double lastStride = 5;
constexpr double gamesToHalveTheStride = 3;

/// A win says little at a big table, where even a good player mostly loses, so the place counts too.
constexpr double weightOfPlace = 0.5;

} // namespace

RecentResults RecentResults::after(const Standings& standings, Seat seat, int seatCount) const {
    const double share = shareOfTheWin(standings, seat);
    double place = 0;
    for (const Seat rival : allSeats(seatCount)) {
        place += std::clamp(standings[rival].rank - standings[seat].rank, -1, 1) / (seatCount - 1.0);
    }
    const double surprise =
        standings[seat].side
            ? 2 * share - 1
            : std::lerp((share * seatCount - 1) / std::sqrt(seatCount - 1), place, weightOfPlace);
    const double stride = std::max(lastStride, firstStride / (1 + games / gamesToHalveTheStride));
    return {std::clamp(steps + static_cast<int>(std::lround(stride * surprise)), 0, highest), games + 1};
}

RecentResults together(std::span<const RecentResults> people) {
    RecentResults sum{0, people.front().games};
    for (const RecentResults& form : people) {
        sum = {sum.steps + form.steps, std::min(sum.games, form.games)};
    }
    return {sum.steps / static_cast<int>(people.size()), sum.games};
}

Rung rungFor(std::span<const RecentResults> people) {
    double steps = people.empty() ? RecentResults().steps : 0;
    for (const RecentResults& form : people) {
        steps += form.steps / static_cast<double>(people.size());
    }
    return static_cast<Rung>(std::lround(steps / RecentResults::stepsInARung));
}

} // namespace gavestan
