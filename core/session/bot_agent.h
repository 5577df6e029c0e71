#pragma once

#include "core/bots/bot.h"
#include "core/session/background_job.h"
#include "core/session/seat_agent.h"

namespace gavestan {

/// Thinks on another thread, from the seat's view, the seed and the move's number alone.
class BotAgent : public SeatAgent {
public:
    BotAgent(const GameKind& kind, const Mind& mind, BotSeed seed);

    void ask(const MoveRequest& request) override;
    void cancel() override { m_thinking.cancel(); }

private:
    const GameKind& m_kind;
    Mind m_mind;
    BotSeed m_seed;
    MoveTicket m_ticket;
    BackgroundJob<AnyMove> m_thinking;
};

} // namespace gavestan
