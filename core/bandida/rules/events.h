#pragma once

#include "core/bandida/rules/position.h"

#include <cstdint>
#include <variant>

// Every event of Bandida is public.
namespace gavestan::bandida {

struct Dealt {
    Seat first{};
    bool operator==(const Dealt&) const = default;
};

struct TurnedUp {
    Seat seat{};
    Cow cow{};
    bool operator==(const TurnedUp&) const = default;
};

struct Left {
    Seat seat{};
    Cow cow{};
    /// Of the day on which it comes back.
    Weather returnsIn{};
    bool operator==(const Left&) const = default;
};

/// It was left under thunder.
struct RanAway {
    Seat seat{};
    Cow cow{};

    bool operator==(const RanAway&) const = default;
};

struct Stolen {
    Seat thief{};
    Cow cow{};
    bool onLastCall = false;
    bool operator==(const Stolen&) const = default;
};

struct TheftSettled {
    enum class Outcome : std::uint8_t { Allowed, TakenBack, NoLassoLeft, RopesSlip };

    Seat thief{};
    Seat rival{};
    Cow cow{};
    Outcome outcome{};
    Weather weather{};

    Seat owner() const { return outcome == Outcome::TakenBack ? rival : thief; }
    bool wasAnswered() const { return outcome == Outcome::Allowed || outcome == Outcome::TakenBack; }
    int points() const { return worthOf(cow, weather); }
    bool operator==(const TheftSettled&) const = default;
};

/// The seat's pile is empty.
struct Skipped {
    Seat seat{};
    bool operator==(const Skipped&) const = default;
};

struct Ended {
    bool inStandstill = false;
    bool operator==(const Ended&) const = default;
};

using Event = std::variant<Dealt, DayBegan, TurnedUp, Left, RanAway, Stolen, TheftSettled, Skipped, Ended>;

} // namespace gavestan::bandida
