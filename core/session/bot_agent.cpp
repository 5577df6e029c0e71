#include "core/session/bot_agent.h"

#include <stdexcept>

namespace gavestan {

BotAgent::BotAgent(const GameKind& kind, const Mind& mind, BotSeed seed)
    : m_kind(kind),
      m_mind(mind),
      m_seed(seed),
      m_thinking([this](AnyMove move) { emit answered(m_request.ticket, {move}); }, [this] { fallBack(); }) {}

void BotAgent::ask(const MoveRequest& request) {
    m_request = request;
    m_hasFaltered = false;
    think(m_mind);
}

void BotAgent::think(const Mind& mind) {
    m_thinking.start([kind = &m_kind, mind, seed = m_seed, request = m_request](const JobControl& job) {
        // The seed would give the undone move again, unless the record came with moves that other bots made.
        const AnyMove move = request.earlierAnswer
                                 ? *request.earlierAnswer
                                 : decide(*kind, *request.view, mind, seed, request.ticket.moveNumber,
                                          job.isCancelled, request.peers)
                                       .move;
        if (std::ranges::count(request.view->legal, move) == 0) {
            throw std::logic_error("a bot chose a move that the rules refuse");
        }
        return move;
    });
}

void BotAgent::fallBack() {
    if (std::exchange(m_hasFaltered, true)) {
        emit answered(m_request.ticket, {m_request.view->legal.front()});
    } else {
        think(Level::Easy);
        emit faltered();
    }
}

} // namespace gavestan
