#include "core/coach/correction.h"

#include <cmath>

namespace gavestan {
namespace {

TableKind tableKindOf(const AnyView& view) {
    if (!view.sides.empty()) {
        return TableKind::Sides;
    }
    if (!view.week.empty()) {
        return TableKind::Weather;
    }
    return view.seatCount == 2 ? TableKind::TwoSeats : TableKind::MoreSeats;
}

Seats rivalsOf(const AnyView& view) {
    return without(allSeats(view.seatCount), view.sides.partyOf(*view.toMove));
}

} // namespace

Rivals rivalsAmong(const Heights& heights, const AnyView& view) {
    Height sum = 0;
    Height lowest = heightOf(strongestLevel);
    Height highest = 0;
    for (const Seat rival : rivalsOf(view)) {
        const Height height = heights[rival].value_or(heightOf(strongestLevel));
        sum += height;
        lowest = std::min(lowest, height);
        highest = std::max(highest, height);
    }
    return {lowest, sum / rivalCountOf(view), highest};
}

int rivalCountOf(const AnyView& view) {
    return rivalsOf(view).size();
}

double Correction::appliedTo(double amongEquals, int rivals) const {
    if (amongEquals <= 0 || amongEquals >= 1) {
        return amongEquals;
    }
    const double logOdds = slope * std::log(amongEquals / (1 - amongEquals));
    return 1 / (1 + std::exp(-logOdds - shift - shiftForEachRival * rivals));
}

double corrected(double amongEquals, const Corrections& corrections, const AnyView& view, Height rivals) {
    const auto& byLevel = corrections.at(static_cast<std::size_t>(tableKindOf(view)));
    const auto against = [&](std::size_t level) {
        return byLevel.at(std::min(level, byLevel.size() - 1)).appliedTo(amongEquals, rivalCountOf(view));
    };
    const auto below = static_cast<std::size_t>(rivals);
    return std::lerp(against(below), against(below + 1), rivals - static_cast<double>(below));
}

} // namespace gavestan
