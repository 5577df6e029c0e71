#pragma once

#include "core/session/seat_agent.h"
#include "ui/present/table_controller.h"

namespace gavestan {

/// Holds a bot's answer back until the table has shown it thinking. A bot always takes the same time, even
/// over a forced move, since haste would give its hand away.
class PacedAgent : public SeatAgent {
public:
    PacedAgent(std::unique_ptr<SeatAgent> bot, TableController& table);

    void ask(const MoveRequest& request) override;
    void cancel() override;

private:
    void answerIfReady();

    std::unique_ptr<SeatAgent> m_bot;
    TableController& m_table;
    std::optional<std::pair<MoveTicket, std::vector<AnyMove>>> m_answer;
};

} // namespace gavestan
