#pragma once

#include "core/bots/level.h"
#include "core/game/seat.h"
#include "core/store/person_names.h"
#include "ui/model/text_preferences.h"

#include <QList>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gavestan {

/// The farm animals are the bots'. People never get one: calling someone a cow is an insult in Persian.
enum class Portrait : std::uint8_t {
    Rooster,
    Goat,
    Sheep,
    Donkey,
    Duck,
    Dog,
    Sun,
    Girl,
    Boy,
    Woman,
    Man,
    Grandmother,
    Grandfather,
    Lion,
    Nightingale,
    Cat,
};

/// As stored in the settings.
inline constexpr std::array<std::string_view, 16> portraitNames{
    "rooster", "goat",  "sheep", "donkey",      "duck",        "dog",  "sun",         "girl",
    "boy",     "woman", "man",   "grandmother", "grandfather", "lion", "nightingale", "cat"};

enum class Mood : std::uint8_t { Calm, Glad, Dismayed };

QList<Portrait> botPortraits();
QList<Portrait> peoplePortraits();
QString portraitArt(Portrait portrait, Mood mood = Mood::Calm);

/// An animal's name, or what a person's portrait shows.
QString portraitTitle(Portrait portrait);

QString levelTitle(Level level);

struct Player {
    /// Empty for a bot that goes by its animal's name, and for a guest: those follow the language.
    QString name;
    Portrait portrait = Portrait::Sun;
    /// Also set for a person, while a bot stands in for them.
    std::optional<Level> bot{};
    TextPreferences textPreferences{};
    /// A person's id.
    QString person{};

    bool isPerson() const { return portrait > Portrait::Dog; }
    bool operator==(const Player&) const = default;
};

/// Who sits in each seat.
class Players {
public:
    Players() = default;
    explicit Players(QList<Player> seated) : m_seated(std::move(seated)) {}

    int seatCount() const { return static_cast<int>(m_seated.size()); }
    const Player& operator[](Seat seat) const { return m_seated.at(numberOf(seat)); }
    void replace(Seat seat, const Player& player) { m_seated[numberOf(seat)] = player; }

    /// Those who make their own moves.
    Seats people() const;
    /// Those, and the ones whom a bot stands in for.
    Seats peoplesChairs() const;
    /// Each bot one level up, as far as the levels go.
    Players withStrongerBots() const;

    /// For a label or a sentence. It keeps its own direction, whichever way the text around it runs.
    QString name(Seat seat) const;
    QString names(const Seats& seats) const;
    /// Without the direction marks, for a file or a terminal.
    QString bareName(Seat seat) const;

    bool operator==(const Players&) const = default;

private:
    QList<Player> m_seated;
};

} // namespace gavestan
