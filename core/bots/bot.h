#pragma once

#include "core/game/game_kind.h"
#include "core/game/strength.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace gavestan {

/// Fixed ways of playing, against which the levels are measured.
enum class Yardstick : std::uint8_t { Random, Greedy };

inline constexpr std::array<std::string_view, 2> yardstickNames{"random", "greedy"};

/// All that decides how a bot plays, but its seed.
struct Mind {
    Mind(Level level) : strength(level) {} // NOLINT(*-explicit-*): a bare level has no temperament
    Mind(Strength chosen, std::optional<Character> animal) : strength(chosen), character(animal) {}

    Strength strength;
    std::optional<Character> character;

    bool operator==(const Mind&) const = default;
};

using Bot = std::variant<Mind, Yardstick>;

/// Independent of the deal number, which would give the cards away.
enum class BotSeed : std::uint32_t {};

/// Such as `hard`, `kakoli:hard` or `random`. A rung goes by its nearest level.
std::string botName(Bot bot);

/// From medium up, bots plan together with partners of their own kind.
constexpr bool followsAPlan(Strength strength) {
    return strength.height() >= heightOf(Level::Medium);
}

Peers peersOf(Seat seat, const Sides& sides, const std::vector<Bot>& chairs);

/// Seeded by these alone, and by the seat to move.
Thinking thinkingFor(const AnyView& view, BotSeed seed, std::size_t moveNumber,
                     const IsCancelled& isCancelled);

/// The same view, seed and move number always give the same decision. `view` is that of the seat to move.
/// Throws `Cancelled` soon after `isCancelled` says so.
AnyDecision decide(const GameKind& kind, const AnyView& view, Bot bot, BotSeed seed, std::size_t moveNumber,
                   const IsCancelled& isCancelled = {}, const Peers& peers = {});

} // namespace gavestan
