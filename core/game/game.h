#pragma once

#include "core/game/options.h"
#include "core/game/seat.h"
#include "core/game/standings.h"
#include "core/game/terms.h"
#include "core/game/viewpoint.h"

#include <concepts>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace gavestan {

/// What shared code knows about a game without playing it.
struct GameFacts {
    std::string_view id;
    int fewestSeats = 0;
    int mostSeats = 0;
    /// Whether a seat knows cards that the others do not.
    bool hasSecrets = false;
    /// Whether it can be played under a week. Its state then has a `day`.
    bool hasWeather = false;
    SideTables sideTables{};
    std::span<const OptionSpec> options;
    /// The names in the record, in the order of the game's `Move` and `Card` enums.
    std::span<const std::string_view> moveNames;
    std::span<const std::string_view> cardNames;

    constexpr bool seats(int count) const { return count >= fewestSeats && count <= mostSeats; }
};

/// The event sink for search, which compiles to nothing.
struct IgnoreEvents {
    template <class Event>
    constexpr void operator()(const Event& /*event*/) const {}
};

/// For an event that takes work to build, which the compiler would not drop.
template <class Sink>
inline constexpr bool hearsEvents = !std::is_same_v<std::remove_cvref_t<Sink>, IgnoreEvents>;

/// The rules of a game, as static functions over a small value. `start` and `apply` ask `shuffle` to
/// reorder cards in place, and report what happens to `sink`. `apply` takes legal moves only. A game may also
/// have an `obviousMove`, for where no other can ever do better.
template <class G>
concept Game =
    std::is_trivially_copyable_v<typename G::State> &&
    requires(typename G::State& state, typename G::Move move, const typename G::Event& event,
             void (&shuffle)(std::span<typename G::Card>), IgnoreEvents sink, Viewpoint viewpoint) {
        { G::facts } -> std::convertible_to<GameFacts>;
        { G::preset(Preset{}, 2) } -> std::same_as<Options>;
        { G::start(Options{}, Terms{}, 2, Seat{}, shuffle, sink) } -> std::same_as<typename G::State>;
        { G::apply(state, move, shuffle, sink) };
        { G::toMove(state) } -> std::same_as<std::optional<Seat>>;
        { G::legalMoves(state).contains(move) };
        { G::whyIllegal(state, move) } -> std::same_as<typename G::Reason>;
        { G::standings(state) } -> std::same_as<Standings>;
        { G::snapshot(state, viewpoint) } -> std::same_as<typename G::Snapshot>;
        { G::seenFrom(event, viewpoint) } -> std::same_as<typename G::Event>;
        { G::isOk(state) } -> std::same_as<bool>;
    };

} // namespace gavestan
