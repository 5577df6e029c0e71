#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace gavestan {

/// Where a person plays. Somebody who is away has a phone that sleeps, or has yet to join.
enum class Presence : std::uint8_t { AtTheScreen, OnAPhone, Away };

/// What pops up beside a portrait, for all to see: a face that its person pulls, or their phone as it joins.
enum class Gesture : std::uint8_t { Laugh, Gasp, Clap, Moo, Arrival };
inline constexpr std::array offeredGestures{Gesture::Laugh, Gesture::Gasp, Gesture::Clap, Gesture::Moo};

/// What shows of a phone beside its person's portrait.
struct PhoneMark {
    Presence presence = Presence::AtTheScreen;
    std::optional<Gesture> gesture{};

    bool operator==(const PhoneMark&) const = default;
};

QString artOf(Gesture gesture);
QString gestureInWords(Gesture gesture);
/// For a screen reader. Empty for somebody at the screen.
QString presenceInWords(Presence presence);

} // namespace gavestan
