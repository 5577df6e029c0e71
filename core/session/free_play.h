#pragma once

#include "core/session/bot_agent.h"
#include "core/session/game_mode.h"
#include "core/store/new_games.h"

namespace gavestan {

/// Ordinary games and matches, in which anything goes that the rules allow.
class FreePlay final : public GameMode {
public:
    Features features() const override { return {}; }

    std::unique_ptr<SeatAgent> makeBot(const GameKind& kind, const Mind& mind, BotSeed seed) const override {
        return std::make_unique<BotAgent>(kind, mind, seed);
    }

    bool allows(std::size_t /*moveNumber*/, std::span<const AnyMove> /*answer*/) const override {
        return true;
    }

    std::optional<LoadedGame> gameAfter(const LoadedGame& finished, const Lineup& lineup) const override {
        return nextGame(finished, lineup);
    }
};

} // namespace gavestan
