#pragma once

#include "core/bots/bot.h"
#include "core/game/seat.h"
#include "core/game/sides.h"
#include "core/store/set_up.h"

#include <QList>
#include <QString>

#include <optional>

namespace gavestan {

/// How well a bot plays when it stands in for a person.
inline constexpr Level standInLevel = Level::Medium;

/// Whoever has a chair: a person or a bot.
struct Player {
    enum class Kind : std::uint8_t { Person, Computer };

    Kind kind = Kind::Person;
    /// Tells players apart, in this game and from one game to the next.
    QString id;
    /// Empty for a bot that goes by its animal's name, and for a guest: those follow the language.
    QString name;
    Portrait portrait = Portrait::Sun;
    /// Of the bot that makes this chair's moves. A person has one while a bot stands in for them.
    std::optional<Strength> bot{};
    TextPreferences textPreferences{};
    /// Counts the guests at a table from 1. It is 0 for anybody else.
    int guestNumber = 0;
    Clovers clovers = Clovers::None;
    /// Empty for a person, and for a bot from a record that only borrows an animal's face.
    std::optional<Character> character{};

    /// They have no place in the family's figures: a later guest, or somebody from another family's file.
    bool isVisitor = false;

    static Player of(const Person& person);
    static Player animal(Character character, Strength strength);
    /// It has no temperament.
    static Player fox(Strength strength);

    bool isPerson() const { return kind == Kind::Person; }
    /// The same chair, with its clovers and any stand-in, for a person who has changed.
    Player inTheLikenessOf(const Person& person) const;

    bool operator==(const Player&) const = default;
};

/// Who sits in each seat.
class Players {
public:
    Players() = default;
    explicit Players(QList<Player> seated) : m_seated(std::move(seated)) {}

    int seatCount() const { return static_cast<int>(m_seated.size()); }
    const Player& operator[](Seat seat) const { return m_seated.at(numberOf(seat)); }
    const QList<Player>& all() const { return m_seated; }
    void append(const Player& player) { m_seated.append(player); }
    void replace(Seat seat, const Player& player);

    /// The seats of the people who make their own moves.
    Seats people() const;
    /// The seats of all the people, also those whom a bot stands in for.
    Seats peoplesChairs() const;
    /// Empty unless this person has a chair.
    std::optional<Seat> seatOf(const QString& person) const;
    /// Somebody new, with a number and a portrait that nobody at this table has.
    Person newGuest() const;
    /// The first of `portraits` that nobody at this table has, or else the very first.
    Portrait firstUnused(std::span<const Portrait> portraits) const;
    HeadStart headStart() const;
    void setHeadStart(const HeadStart& headStart);

    const Sides& sides() const { return m_sides; }
    /// In sides nobody has clovers: a child has a partner instead.
    void setSides(const Sides& sides);
    /// Those of `peoplesChairs`.
    Seats peopleOn(Side side) const { return without(peoplesChairs(), m_sides.seatsOn(otherThan(side))); }
    /// Whether a person has another for a rival.
    bool hasRivalPeople() const;
    bool hasRivalsAmong(const Seats& seats) const;
    /// The same table with each bot one level up, as far as the levels go. Those that keep it close stay.
    Players withStrongerBots() const;

    bool operator==(const Players&) const = default;

private:
    QList<Player> m_seated;
    Sides m_sides;
};

Peers peersOf(Seat seat, const Players& players);

Players playersAt(const SetUp& setUp);
Players playersOf(const QList<Person>& people);

/// Fills each chair with its bot or, where it has none, a person: first those of `usual`, then guests. A bot
/// with no character is given one. Guests whom `people` lacks are added to it.
Players playersFor(const QList<std::optional<Mind>>& chairs, const SetUp& usual, People& people);

} // namespace gavestan
