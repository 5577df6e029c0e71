#pragma once

#include "core/records/new_games.h"
#include "core/session/bot_agent.h"
#include "core/session/game_mode.h"

namespace gavestan {

/// Ordinary games and matches, in which anything goes that the rules allow.
class FreePlay final : public GameMode {
public:
    FreePlay() = default;
    explicit FreePlay(const Features& features) : m_features(features) {}

    Features features() const override { return m_features; }

    std::unique_ptr<SeatAgent> makeBot(const GameKind& kind, const Mind& mind, BotSeed seed) const override {
        return std::make_unique<BotAgent>(kind, mind, seed);
    }

    bool allows(std::size_t /*moveNumber*/, std::span<const AnyMove> /*answer*/) const override {
        return true;
    }

    std::optional<LoadedGame> gameAfter(const LoadedGame& finished,
                                        const RecordedSeats& recorded) const override {
        return nextGame(finished, recorded);
    }

private:
    Features m_features;
};

} // namespace gavestan
