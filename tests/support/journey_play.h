#pragma once

#include "core/bots/bot.h"
#include "ui/progress/stop_games.h"

namespace gavestan::test {

/// To its end, with the bots that the table would have. `standIn` gives the traveller's for each move.
inline LoadedGame playedOn(const LoadedGame& dealt, const Players& players,
                           const std::function<Bot()>& standIn, BotSeed standInsSeed) {
    LoadedGame game = load(dealt.record);
    while (const auto seat = game.played.toMove()) {
        const bool isOwn = seat == travellersSeat;
        const Bot bot = isOwn ? standIn() : Mind(*players[*seat].bot, players[*seat].character);
        const BotSeed seed = isOwn ? standInsSeed : *game.record.botSeed;
        std::ignore = game.played.play(decide(game.played.kind(), *game.played.view(Viewpoint::of(*seat)),
                                              bot, seed, game.played.moveCount())
                                           .move);
    }
    game.record.transcript = game.played.transcript();
    return game;
}

/// A whole game at a stop that is no puzzle, with a bot standing in for the traveller.
inline LoadedGame playedAt(const Stop& stop, const Player& traveller, Bot standIn, Clovers clovers,
                           Random& random) {
    const Players players = playersAtStop(stop, traveller, clovers);
    const LoadedGame game = dealAt(stop, players, random);
    return playedOn(game, players, [standIn] { return standIn; }, static_cast<BotSeed>(random.next()));
}

inline Stars starsOf(const LoadedGame& finished) {
    return starsEarned(finished.record, *finished.played.view(Viewpoint::allCardsUp()));
}

/// Whether the traveller is dealt the cards that the goals take, and meets each goal in one of a few tries
/// against the stop's own rivals. The tries mix good moves with random ones, and are the same every time.
inline bool allowsEveryGoal(const Stop& stop, int deal, int place) {
    constexpr int tries = 40;
    const Players players = playersAtStop(stop, Player::of(Person::newGuest(1)), Clovers::None);
    const LoadedGame dealt =
        gameAt(stop, players, static_cast<DealNumber>(deal), static_cast<BotSeed>(place));
    const auto opening = dealt.played.view(Viewpoint::of(travellersSeat));
    if (std::ranges::any_of(stop.goals, [&](const Goal& goal) {
            return goal.hasItsCard != nullptr && !goal.hasItsCard(*opening);
        })) {
        return false;
    }
    Random random{static_cast<std::uint64_t>(deal)};
    const auto anyWay = [&] { return random.oneIn(3) ? Bot(Yardstick::Random) : Level::Medium; };
    Stars earned;
    for (int tried = 0; tried < tries && !earned.all(); ++tried) {
        earned |= starsOf(playedOn(dealt, players, anyWay, static_cast<BotSeed>(random.next())));
    }
    return earned.all();
}

} // namespace gavestan::test
