#pragma once

#include "core/game/character.h"
#include "core/game/level.h"

#include <algorithm>
#include <optional>

namespace gavestan {

/// How strong a bot is, on a scale where gentle play is 0 and the levels are 1 to 4. Between two whole
/// numbers it draws, for each move, which of the two makes it.
using Height = double;

constexpr Height heightOf(Level level) {
    return static_cast<int>(level) + 1;
}

/// A step of the ladder that a bot climbs to keep games close. Records hold its number, so the steps must
/// stay.
enum class Rung : std::uint8_t {};

inline constexpr std::array<Height, 14> rungHeights{0.05, 0.25, 0.45, 0.62, 0.8, 1,   1.3,
                                                    1.55, 1.8,  2,    2.5,  3,   3.5, 4};
inline constexpr int highestRung = rungHeights.size() - 1;
inline constexpr Rung newcomersRung{6};

/// A level, or a rung.
class Strength {
public:
    constexpr Strength() = default;
    constexpr Strength(Level level) : m_level(level) {} // NOLINT(*-explicit-*): a level is a strength
    constexpr explicit Strength(Rung rung) : m_rung(rung) {
        for (const Level level : allLevels) {
            m_level = height() > heightOf(level) - 0.5 ? level : m_level;
        }
    }

    /// For a rung, the nearest.
    constexpr Level level() const { return m_level; }
    constexpr std::optional<Rung> rung() const { return m_rung; }
    constexpr Height height() const {
        return m_rung ? rungHeights.at(static_cast<std::size_t>(*m_rung)) : heightOf(m_level);
    }

    bool operator==(const Strength&) const = default;

private:
    Level m_level = Level::Easy;
    std::optional<Rung> m_rung;
};

/// What a family can choose. The rung of the last is settled as each game begins.
inline constexpr std::array<Strength, 5> allStrengths{Level::Easy, Level::Medium, Level::Hard, Level::Expert,
                                                      Strength(newcomersRung)};
inline constexpr std::array<std::string_view, allStrengths.size()> strengthNames{"easy", "medium", "hard",
                                                                                 "expert", "close"};

constexpr std::string_view nameOf(Strength strength) {
    return strength.rung() ? strengthNames.back() : strengthNames[static_cast<std::size_t>(strength.level())];
}

constexpr std::optional<Strength> strengthNamed(std::string_view name) {
    for (const Strength strength : allStrengths) {
        if (nameOf(strength) == name) {
            return strength;
        }
    }
    return std::nullopt;
}

/// What is added to each character's height at easy, medium and hard, so that its temperament neither costs
/// it games nor wins it any.
using Allowances = std::array<PerCharacter<Height>, 3>;

} // namespace gavestan
