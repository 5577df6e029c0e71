#pragma once

#include "core/session/bot_agent.h"
#include "core/session/game_mode.h"
#include "core/store/new_games.h"

namespace gavestan {

/// Ordinary games and matches, in which anything goes that the rules allow.
class FreePlay final : public GameMode {
public:
    Features features() const override { return {}; }

    std::unique_ptr<SeatAgent> makeBot(const GameKind& kind, Level level, BotSeed seed) const override {
        return std::make_unique<BotAgent>(kind, level, seed);
    }

    bool allows(std::size_t /*moveNumber*/, std::span<const AnyMove> /*answer*/) const override {
        return true;
    }

    std::optional<LoadedGame> gameAfter(const LoadedGame& finished,
                                        const QList<RecordSeat>& seats) const override {
        return nextGame(finished, seats);
    }
};

} // namespace gavestan
