#pragma once

#include "core/session/game_session.h"

namespace gavestan {

/// The turn of whichever person on a phone is being asked. It waits for them however long that takes.
class TurnOnPhone : public QObject {
    Q_OBJECT

public:
    explicit TurnOnPhone(const GameSession& session);

    /// An agent that leaves its seat's questions here, for a phone to fetch.
    std::unique_ptr<SeatAgent> makeAgent();

    std::optional<Seat> asked() const {
        return m_agent != nullptr ? std::optional(m_request.seat) : std::nullopt;
    }
    const std::optional<Advice>& hint() const { return m_hint; }
    /// Somebody must be being asked.
    void answer(const std::vector<AnyMove>& moves);

signals:
    /// A question has been put, or withdrawn.
    void changed();
    void hinted();

private:
    class Agent;

    void setRequest(SeatAgent* agent, const MoveRequest& request);

    SeatAgent* m_agent = nullptr;
    MoveRequest m_request;
    std::optional<Advice> m_hint;
};

} // namespace gavestan
