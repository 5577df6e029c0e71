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
};

/// A value of the game's own enum of stamps, which its skin draws.
using StampCode = Code<struct StampTag>;

struct SeatStatus {
    int score = 0;
    /// A seat is lit when it is to act, or has won.
    bool lit = false;
    bool leads = false;
    bool crowned = false;
    /// What its cards add up to, at a showdown.
    std::optional<int> total{};
    std::optional<StampCode> stamp{};
    /// What its total must not go over, once there is such a number.
    std::optional<int> limit{};
    /// What its head start adds to the total, once the limit has been passed safely.
    int bonus = 0;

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
    /// The total of the viewer's own pile, with the cards that they have chosen.
    std::optional<int> ownTotal{};
    /// That total is over a limit that the pile itself sets.
    bool isOverLimit = false;
    /// The limits that the total might be held against, lowest first.
    std::vector<int> limits{};
    /// Every limit of the game, lowest first, whether or not it is still a threat.
    std::vector<int> allLimits{};
    /// No limit can touch the pile.
    bool isProtected = false;
    /// The part of the pile that is down already, and the cards that are chosen to join it.
    int playedCount = 0;
    int playedTotal = 0;
    std::vector<FaceCode> chosen{};

    bool operator==(const MemoryAids&) const = default;
};

} // namespace gavestan
