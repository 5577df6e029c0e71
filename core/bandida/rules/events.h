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
    bool operator==(const Left&) const = default;
};

struct Stolen {
    Seat thief{};
    Cow cow{};
    bool onLastCall = false;
    bool operator==(const Stolen&) const = default;
};

struct TheftSettled {
    enum class Outcome : std::uint8_t { Allowed, TakenBack, NoLassoLeft };

    Seat thief{};
    Seat rival{};
    Cow cow{};
    Outcome outcome{};

    Seat owner() const { return outcome == Outcome::TakenBack ? rival : thief; }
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

using Event = std::variant<Dealt, TurnedUp, Left, Stolen, TheftSettled, Skipped, Ended>;

} // namespace gavestan::bandida
