#pragma once

#include "core/store/language.h"
#include "core/store/table_style.h"

#include <QStringList>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gavestan {

enum class Pace : std::uint8_t { Relaxed, Normal, Fast, Instant };

inline constexpr std::array<std::string_view, 4> paceNames{"relaxed", "normal", "fast", "instant"};

/// The Journey's two halves: one person goes after the fox, and the family brings the golden cow home.
enum class Road : std::uint8_t { AfterTheFox, Home };

inline constexpr std::array bothRoads{Road::AfterTheFox, Road::Home};
inline constexpr std::array<std::string_view, bothRoads.size()> roadNames{"fox", "home"};
/// A side has room for so many on the way home.
inline constexpr int mostWayfarers = 4;

/// How several people share a game with secrets.
struct Sharing {
    bool openHands = false;
    /// "Then pass" starts out ticked.
    bool wholePile = false;

    bool operator==(const Sharing&) const = default;
};

struct Preferences {
    Language language = Language::English;
    Pace pace = Pace::Normal;
    bool reducedMotion = false;
    bool memoryAids = true;
    bool waitAtShowdown = true;
    /// The volume runs from 0 to 100.
    int volume = 80;
    bool muted = false;
    bool openHands = Sharing().openHands;
    bool wholePile = Sharing().wholePile;
    bool botsTalk = true;
    /// Empty for each game's own.
    std::optional<Carpet> carpet{};
    CardBack cardBack = CardBack::Usual;
    /// The id of whoever is on the Journey and at the puzzles. Empty until somebody has been chosen.
    QString traveller{};
    /// The one that the Journey's door leads to.
    Road road = Road::AfterTheFox;
    /// The ids of those who are here tonight. Empty until they have been chosen.
    QStringList company{};

    Sharing sharing() const { return {openHands, wholePile}; }
    bool operator==(const Preferences&) const = default;
};

} // namespace gavestan
