#pragma once

#include "core/bots/bot.h"
#include "core/game/played_game.h"
#include "core/game/weather_choice.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace gavestan {

struct Arena {
    const GameKind* kind = nullptr;
    Options options;
    std::vector<Bot> bots;
    int games = 0;
    std::uint64_t seed = 0;
    int threads = 1;
    /// In the order of `bots`, and it moves on with them.
    HeadStart headStart{};
    WeatherChoice weather{};
    /// In the order of `bots` too.
    Sides sides{};
};

struct ArenaGame {
    /// Games are numbered from 0.
    int number = 0;
    /// The bot in each seat, in seat order.
    std::vector<Bot> chairs;
    BotSeed botSeed{};
    PlayedGame played;
};

struct ArenaResult {
    /// Shares of the games, in the order of `Arena::bots`. A first place that k rivals share counts 1/k.
    std::vector<double> wins;
    /// 1.96 standard errors of each share.
    std::vector<double> ci95;
    std::int64_t moves = 0;
};

/// Plays the games, moving every bot on by one chair each time. A game depends only on the seed and its
/// number. `onGame` is called for each, one call at a time, on any thread. If it throws, play stops and
/// the exception comes out here.
ArenaResult runArena(const Arena& arena, const std::function<void(const ArenaGame&)>& onGame = {});

} // namespace gavestan
