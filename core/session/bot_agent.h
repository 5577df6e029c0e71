#pragma once

#include "core/bots/bot.h"
#include "core/session/background_job.h"
#include "core/session/seat_agent.h"

namespace gavestan {

/// Thinks on another thread, from the seat's view, the seed and the move's number alone. If that fails, an
/// easy bot makes the move, and if that fails too, it is the first that is legal.
class BotAgent : public SeatAgent {
public:
    BotAgent(const GameKind& kind, const Mind& mind, BotSeed seed);

    void ask(const MoveRequest& request) override;
    void cancel() override { m_thinking.cancel(); }

private:
    void think(const Mind& mind);
    void fallBack();

    const GameKind& m_kind;
    Mind m_mind;
    BotSeed m_seed;
    MoveRequest m_request;
    bool m_hasFaltered = false;
    BackgroundJob<AnyMove> m_thinking;
};

} // namespace gavestan
