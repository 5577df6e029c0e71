#pragma once

#include "core/game/code.h"
#include "core/game/seat.h"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace gavestan {

/// A place for cards or tokens: a hand, a pile, a deck. Each game has its own enum of kinds.
struct Zone {
    Code<struct ZoneTag> kind;
    /// Seat 0 for a zone that is nobody's.
    Seat seat{};

    Zone() = default;
    template <class Kind>
    constexpr explicit Zone(Kind zoneKind, Seat owner = {}) : kind(zoneKind), seat(owner) {}

    auto operator<=>(const Zone&) const = default;
};

using FaceCode = Code<struct FaceTag>;

/// What a card or token shows. Empty for the back of a card, which tells nothing of its front.
using Face = std::optional<FaceCode>;

struct HeldCard {
    Zone zone;
    FaceCode face;

    bool operator==(const HeldCard&) const = default;
};

/// A value of the game's own enum of stamps, which its skin draws.
using StampCode = Code<struct StampTag>;

/// A value of the game's own enum of the numbers that a seat can have beside its score.
using FigureCode = Code<struct FigureTag>;

struct SeatStatus {
    int score = 0;
    /// A seat is lit when it is to act, or has won.
    bool lit = false;
    bool leads = false;
    bool crowned = false;
    std::optional<StampCode> stamp{};
    std::map<FigureCode, int> figures{};

    bool operator==(const SeatStatus&) const = default;
};

/// All that lies on the table, as a value.
struct TablePicture {
    /// Bottom card first. Empty zones are left out.
    std::map<Zone, std::vector<Face>> cards;
    PerSeat<SeatStatus> seats;
    /// Today's place in the week. Empty until a day has begun.
    std::optional<int> day{};

    void add(Zone zone, Face face, int count = 1) {
        for (int added = 0; added < count; ++added) {
            cards[zone].push_back(face);
        }
    }

    bool operator==(const TablePicture&) const = default;
};

} // namespace gavestan
