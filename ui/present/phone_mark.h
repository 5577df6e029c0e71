#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace gavestan {

/// Where a person plays. Somebody who is away has a phone that sleeps, or has yet to join.
enum class Presence : std::uint8_t { AtTheScreen, OnAPhone, Away };

/// A face that a person pulls from their phone, for all to see.
enum class Gesture : std::uint8_t { Laugh, Gasp, Clap, Moo };
inline constexpr std::array allGestures{Gesture::Laugh, Gesture::Gasp, Gesture::Clap, Gesture::Moo};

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
