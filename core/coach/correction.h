#pragma once

#include "core/game/strength.h"
#include "core/game/view.h"

#include <array>
#include <optional>

namespace gavestan {

/// How strong each bot is, which everybody knows. Empty for a person.
using Heights = PerSeat<std::optional<Height>>;

struct Rivals {
    Height lowest = 0;
    Height mean = 0;
    Height highest = 0;
};

/// Those of the seat to move. A person is taken for an expert.
Rivals rivalsAmong(const Heights& heights, const AnyView& view);

/// Tables at which weak rivals cost themselves differently. The last two may have any number of seats.
enum class TableKind : std::uint8_t { TwoSeats, MoreSeats, Weather, Sides };
inline constexpr std::array allTableKinds{TableKind::TwoSeats, TableKind::MoreSeats, TableKind::Weather,
                                          TableKind::Sides};

/// Turns a chance among equals into one against rivals of some level. It is a line through the log-odds.
struct Correction {
    double slope = 1;
    double shift = 0;
    double shiftForEachRival = 0;

    double appliedTo(double amongEquals, int rivals) const;
};

/// For each kind of table, against gentle, easy, medium, hard and expert rivals. `tests/tools/bots hint-fit`
/// finds them.
using Corrections = std::array<std::array<Correction, 5>, allTableKinds.size()>;

int rivalCountOf(const AnyView& view);

/// The chance of the seat to move, if it follows every hint.
double corrected(double amongEquals, const Corrections& corrections, const AnyView& view, Height rivals);

} // namespace gavestan
