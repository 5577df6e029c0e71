#include "core/session/bot_agent.h"

namespace gavestan {

BotAgent::BotAgent(const GameKind& kind, const Mind& mind, BotSeed seed)
    : m_kind(kind),
      m_mind(mind),
      m_seed(seed),
      m_thinking([this](AnyMove move) { emit answered(m_ticket, {move}); }) {}

void BotAgent::ask(const MoveRequest& request) {
    m_ticket = request.ticket;
    m_thinking.start([kind = &m_kind, mind = m_mind, seed = m_seed, request](const JobControl& job) {
        // The seed would give the undone move again, unless the record came with moves that other bots made.
        return request.earlierAnswer
                   ? *request.earlierAnswer
                   : decide(*kind, *request.view, mind, seed, request.ticket.moveNumber, job.isCancelled)
                         .move;
    });
}

} // namespace gavestan
