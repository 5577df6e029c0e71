#include "ui/room/paced_agent.h"

namespace gavestan {

PacedAgent::PacedAgent(std::unique_ptr<SeatAgent> bot, TableController& table)
    : m_bot(std::move(bot)), m_table(table) {
    connect(m_bot.get(), &SeatAgent::answered, this,
            [this](const MoveTicket& ticket, const std::vector<AnyMove>& moves) {
                m_answer.emplace(ticket, moves);
                answerIfReady();
            });
    connect(m_bot.get(), &SeatAgent::faltered, this, &SeatAgent::faltered);
    connect(&table.queue(), &AnimationQueue::settled, this, &PacedAgent::answerIfReady);
}

void PacedAgent::ask(const MoveRequest& request) {
    m_table.queue().play({Step(timing::think).inAHurry(0)});
    m_bot->ask(request);
}

void PacedAgent::cancel() {
    m_answer.reset();
    m_bot->cancel();
}

void PacedAgent::answerIfReady() {
    if (m_answer && m_table.queue().state() == AnimationQueue::State::Settled) {
        const auto [ticket, moves] = *std::exchange(m_answer, std::nullopt);
        emit answered(ticket, moves);
    }
}

} // namespace gavestan
