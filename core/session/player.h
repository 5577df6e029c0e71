#pragma once

#include "core/bots/level.h"
#include "core/game/seat.h"
#include "core/store/set_up.h"

#include <QList>
#include <QString>

#include <optional>

namespace gavestan {

/// Whoever has a chair: a person or a bot.
struct Player {
    enum class Kind : std::uint8_t { Person, Computer };

    Kind kind = Kind::Person;
    /// Tells players apart, in this game and from one game to the next.
    QString id;
    /// Empty for a bot that goes by its animal's name, and for a guest: those follow the language.
    QString name;
    Portrait portrait = Portrait::Sun;
    /// The level of the bot that makes this chair's moves. A person has one while a bot stands in for them.
    std::optional<Level> bot{};
    TextPreferences textPreferences{};
    /// Counts the guests at a table from 1. It is 0 for anybody else.
    int guestNumber = 0;

    static Player of(const Person& person);
    /// The first guest is the one whose way of reading is remembered.
    static Player guest(int number, Portrait portrait);
    static Player animal(Portrait portrait, Level level);

    bool isPerson() const { return kind == Kind::Person; }
    /// The id under which a person's games are kept, which all guests share. Empty for a bot.
    QString personId() const;

    bool operator==(const Player&) const = default;
};

/// Who sits in each seat.
class Players {
public:
    Players() = default;
    explicit Players(QList<Player> seated) : m_seated(std::move(seated)) {}

    int seatCount() const { return static_cast<int>(m_seated.size()); }
    const Player& operator[](Seat seat) const { return m_seated.at(numberOf(seat)); }
    void append(const Player& player) { m_seated.append(player); }
    void replace(Seat seat, const Player& player) { m_seated[numberOf(seat)] = player; }

    /// The seats of the people who make their own moves.
    Seats people() const;
    /// The seats of all the people, also those whom a bot stands in for.
    Seats peoplesChairs() const;
    int guestCount() const;
    /// The first of `portraits` that nobody at this table has, or else the very first.
    Portrait firstUnused(std::span<const Portrait> portraits) const;
    /// The same table with each bot one level up, as far as the levels go.
    Players withStrongerBots() const;

    bool operator==(const Players&) const = default;

private:
    QList<Player> m_seated;
};

/// The bot for a chair. Each chair has its own animal.
Player botIn(Seat chair, Level level);

Players playersAt(const SetUp& setUp);

/// Fills each chair with a bot of its level or, where it has none, a person: first those of `usual`, then
/// guests.
Players playersFor(const QList<std::optional<Level>>& chairs, const SetUp& usual);

} // namespace gavestan
