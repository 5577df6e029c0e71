#pragma once

#include "ui/play/hot_seat.h"
#include "ui/play/mode_ui.h"
#include "ui/table/table_controller.h"

#include <variant>

namespace gavestan {

/// The turn of whichever person at this screen is being asked: their handover, their question and their hint.
class TurnAtScreen : public QObject {
    Q_OBJECT

public:
    TurnAtScreen(GameSession& session, const ModeUi& modeUi, HotSeat& hotSeat, TableController& table);

    /// An agent that puts its seat's questions on this screen.
    std::unique_ptr<SeatAgent> makeAgent();

    /// The person who must ask for their cards before they are shown.
    std::optional<Seat> awaitedPerson() const;
    void handOver();

    bool isAsking() const { return std::holds_alternative<Deciding>(m_phase); }
    /// What the person is asked, given the cards that they have chosen.
    Question question() const { return question(m_isTicked); }
    Question question(bool isTicked) const;
    bool isTicked() const { return m_isTicked; }
    void setTicked(bool isTicked);
    /// Makes one of the question's choices, or says why not.
    void answer(std::size_t choice);
    /// A card was dragged to a zone, or tapped and then the zone.
    void bring(int cardRow, Zone target);

    /// What a hint or the mode tells the person who is asked, if anything.
    std::optional<Guidance> guidance() const;

signals:
    void changed();
    void personCalled();

private:
    class Agent;

    struct Idle {};
    /// The others are looking away.
    struct Handover {};
    /// The table is saying why the only move is made for them.
    struct Forced {};
    struct Deciding {
        std::optional<Advice> hint;
    };

    void begin(SeatAgent& agent, const MoveRequest& request);
    void end();
    void ask();
    void reply(const std::vector<AnyMove>& moves);
    void showHint(const Advice& advice);
    void explain(Seat seat, const Rejection& rejection);

    GameSession& m_session;
    const ModeUi& m_modeUi;
    HotSeat& m_hotSeat;
    TableController& m_table;
    std::variant<Idle, Handover, Forced, Deciding> m_phase;
    /// These two mean nothing while it is idle.
    SeatAgent* m_agent = nullptr;
    MoveRequest m_request;
    bool m_isTicked = false;
};

} // namespace gavestan
