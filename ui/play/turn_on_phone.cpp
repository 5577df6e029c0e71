#include "ui/play/turn_on_phone.h"

namespace gavestan {

class TurnOnPhone::Agent : public SeatAgent {
public:
    explicit Agent(TurnOnPhone& turn) : m_turn(turn) {}

    void ask(const MoveRequest& request) override { m_turn.setRequest(this, request); }
    void cancel() override { m_turn.setRequest(nullptr, {}); }

private:
    TurnOnPhone& m_turn;
};

TurnOnPhone::TurnOnPhone(const GameSession& session) {
    connect(&session, &GameSession::hinted, this, [this](const Advice& advice) {
        if (asked()) {
            m_hint = advice;
            emit hinted();
        }
    });
}

std::unique_ptr<SeatAgent> TurnOnPhone::makeAgent() {
    return std::make_unique<Agent>(*this);
}

void TurnOnPhone::answer(const std::vector<AnyMove>& moves) {
    emit m_agent->answered(m_request.ticket, moves);
}

void TurnOnPhone::setRequest(SeatAgent* agent, const MoveRequest& request) {
    m_agent = agent;
    m_request = request;
    m_hint.reset();
    emit changed();
}

} // namespace gavestan
