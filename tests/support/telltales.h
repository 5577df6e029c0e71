#pragma once

#include "core/bots/bot.h"
#include "core/game/played_game.h"
#include "core/game/weather_choice.h"

// What the six characters are seen to do, for their test and their benchmark.
namespace gavestan::test {

struct Share {
    double count = 0;
    int outOf = 0;

    void note(double amount) {
        count += amount;
        ++outOf;
    }
    void note(bool happened) { note(happened ? 1.0 : 0.0); }
    double value() const { return outOf == 0 ? 0 : count / outOf; }
};

struct Sightings {
    PerCharacter<Share> wins;
    /// For each character's telltale, how often each of the six shows it.
    PerCharacter<PerCharacter<Share>> telltales;
    /// Of the challenges of Unexploded Cow.
    Share ties;
};

PerCharacter<std::string_view> telltalesOf(const GameKind& kind);

/// Plays Family games, each among characters drawn at random.
Sightings watchCharacters(const GameKind& kind, Level level, int seatCount, int games, std::uint64_t seed = 0,
                          const WeatherChoice& weather = {});

/// A Family game among these bots, from a deal and a seed that `random` gives.
PlayedGame playedBy(const GameKind& kind, const std::vector<Bot>& bots, Random& random,
                    const WeatherChoice& weather = {}, const HeadStart& headStart = {});

} // namespace gavestan::test
