#pragma once

#include "core/game/code.h"
#include "core/game/seat.h"

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace gavestan {

/// A place for cards or tokens: a hand, a pile, a ranch. Each game has its own enum of kinds.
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
};

enum class Stamp : std::uint8_t { None, Passed, BlewUp, Defused, Tied, Won };

struct SeatStatus {
    int score = 0;
    /// It is to act, or has won.
    bool lit = false;
    bool leads = false;
    bool crowned = false;
    /// Of its pile, at a showdown.
    std::optional<int> total{};
    Stamp stamp = Stamp::None;
    /// That its total is held against, once a Bomb is lit.
    std::optional<int> fuse{};

    bool operator==(const SeatStatus&) const = default;
};

/// All that lies on the table, as a value.
struct TablePicture {
    /// Bottom card first. Empty zones are left out.
    std::map<Zone, std::vector<Face>> cards;
    PerSeat<SeatStatus> seats;

    void add(Zone zone, Face face, int count = 1) {
        for (int added = 0; added < count; ++added) {
            cards[zone].push_back(face);
        }
    }

    bool operator==(const TablePicture&) const = default;
};

/// What a careful player would remember.
struct MemoryAids {
    struct Unseen {
        FaceCode face;
        int count = 0;
        bool operator==(const Unseen&) const = default;
    };

    std::vector<Unseen> unseen;
    /// Of the viewer's own pile, with the cards that they have chosen.
    std::optional<int> ownTotal{};
    /// That pile would blow itself up.
    bool isDoomed = false;
    /// Of the Bombs that could blow it up, shortest first.
    std::vector<int> fuses{};
    /// The first of them is in that pile.
    bool hasOwnFuse = false;

    bool operator==(const MemoryAids&) const = default;
};

} // namespace gavestan
