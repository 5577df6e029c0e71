#pragma once

#include "core/game/random.h"
#include "core/records/new_games.h"
#include "core/store/people.h"

#include <QHash>

#include <functional>
#include <optional>
#include <variant>

namespace gavestan {

/// A preset, which follows the size of the table, or house rules.
using RulesChoice = std::variant<Preset, Options>;

Options optionsOf(const GameKind& game, const RulesChoice& rules, int seatCount);
/// House rules that match a preset are that preset.
RulesChoice choiceOf(const GameKind& game, const Options& options, int seatCount);

/// Chair 0 is usually a person's, so the first animal takes chair 1.
constexpr Character usualCharacterOf(Seat chair) {
    return allCharacters[(numberOf(chair) + allCharacters.size() - 1) % allCharacters.size()];
}

/// What the home screen chooses: a game, its rules, who takes which chair, and on what terms.
class SetUp {
public:
    /// Three easy bots at the first game.
    SetUp();

    const GameKind& game() const { return *m_game; }
    void setGame(const GameKind& game);

    int seatCount() const { return m_seatCount; }
    /// Kept within the game's limits. A person who loses their chair takes a bot's, if there is one.
    void setSeatCount(int count);

    RulesChoice rulesOf(const GameKind& game) const { return m_rules.value(&game, Preset::Family); }
    void setRules(const GameKind& game, const RulesChoice& rules) { m_rules.insert(&game, rules); }
    Options options() const { return optionsOf(*m_game, rulesOf(*m_game), m_seatCount); }
    void setOptions(const Options& options) { setRules(*m_game, choiceOf(*m_game, options, m_seatCount)); }

    /// Empty where a bot fills the chair.
    const std::optional<Person>& personIn(Seat chair) const { return m_chairs[chair]; }
    /// A person has one chair, and leaves any other.
    void seat(Seat chair, const std::optional<Person>& person);
    /// The same, but a family that was on one side stays so, even if that moves its chairs.
    void welcome(Seat chair, const Person& person);
    /// Seats these people and no others, with more chairs if the game has them. Whoever has a chair keeps it.
    void seatOnly(const QList<Person>& company);
    /// Gives the people and the bots other chairs.
    void shuffleSeats(Random& random);
    /// Takes up what has changed about the people in the chairs.
    void refresh(const People& people);

    // These are of the bot that fills the chair whenever nobody sits in it.
    Strength strengthOf(Seat chair) const { return m_strengths[chair]; }
    void setStrength(Seat chair, Strength strength) { m_strengths[chair] = strength; }
    Character characterOf(Seat chair) const { return m_characters[chair]; }
    /// There is one of each animal, so two chairs change theirs.
    void setCharacter(Seat chair, Character character);

    MatchOptions matchOptions() const { return m_matchOptions; }
    void setMatchOptions(MatchOptions matchOptions) { m_matchOptions = matchOptions; }
    void setWinsNeeded(int wins) { m_matchOptions.winsNeeded = wins; }
    void allowUndo(bool isAllowed) { m_matchOptions.allowsUndo = isAllowed; }
    /// None at a game that has no weather, whatever was chosen.
    WeatherChoice weather() const {
        return m_game->facts().hasWeather ? m_matchOptions.weather : WeatherChoice();
    }
    void setWeather(const WeatherChoice& weather) { m_matchOptions.weather = weather; }

    /// Empty where each plays for themselves, as at a game that has no sides.
    Sides sides() const;
    /// Turning them on puts the people together, at the smallest table that has room for that.
    void playInSides(bool inSides);
    /// As they were stored, one for each chair.
    void setSides(const Sides& sides);
    void moveAcross(Seat chair) { m_sides[chair] = otherThan(m_sides[chair]); }
    /// Seats the sides turn about, as far as they go.
    void alternateSides();
    /// False while the sides are of sizes that the game lacks.
    bool canBePlayed() const { return sides().empty() || m_game->facts().sideTables.has(sides().sizes()); }
    bool allowsSeatCount(int count) const;
    int peopleCount() const;

    bool operator==(const SetUp&) const = default;

private:
    void resize(int count);
    bool arePeopleApart() const;
    void gatherPeople();
    void reorder(const Seats& order);

    const GameKind* m_game;
    int m_seatCount = 3;
    PerSeat<std::optional<Person>> m_chairs;
    PerSeat<Strength> m_strengths;
    PerSeat<Character> m_characters;
    QHash<const GameKind*, RulesChoice> m_rules;
    MatchOptions m_matchOptions;
    bool m_isInSides = false;
    PerSeat<Side> m_sides;
};

/// Applies an edit to the set-up, and remembers it.
using SetUpChange = std::function<void(const std::function<void(SetUp&)>& edit)>;

} // namespace gavestan
