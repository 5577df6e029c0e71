#pragma once

#include "core/bots/bot.h"
#include "ui/progress/stop_games.h"

namespace gavestan::test {

/// A whole game at a stop that is no puzzle, with a bot standing in for the traveller.
inline LoadedGame playedAt(const Stop& stop, const Player& traveller, Bot standIn, Clovers clovers,
                           Random& random) {
    const Players players = playersAtStop(stop, traveller, clovers);
    LoadedGame game = dealAt(stop, players, random);
    const auto seed = static_cast<BotSeed>(random.next());
    while (const auto seat = game.played.toMove()) {
        const Bot bot =
            seat == travellersSeat ? standIn : Mind(*players[*seat].bot, players[*seat].character);
        std::ignore = game.played.play(
            decide(*stop.kind, *game.played.view(Viewpoint::of(*seat)), bot, seed, game.played.moveCount())
                .move);
    }
    game.record.transcript = game.played.transcript();
    return game;
}

inline Stars starsOf(const LoadedGame& finished) {
    return starsEarned(finished.record, *finished.played.view(Viewpoint::allCardsUp()));
}

} // namespace gavestan::test
