#pragma once

#include "ui/present/table_controller.h"
#include "ui/room/hot_seat.h"
#include "ui/room/table_mode.h"

namespace gavestan {

/// The turn of whichever person is being asked, at this screen or on a phone: their handover, their question
/// and their hint. It waits for them however long that takes.
class PersonsTurn : public QObject {
    Q_OBJECT

public:
    PersonsTurn(GameSession& session, const TableMode& mode, HotSeat& hotSeat, TableController& table);

    /// An agent that brings its seat's questions here.
    std::unique_ptr<SeatAgent> makeAgent();

    /// The person who must ask for their cards before they are shown.
    std::optional<Seat> awaitedPerson() const { return seatIf(Phase::Handover); }
    void handOver();
    /// In this game.
    int handovers() const { return m_handovers; }
    /// Forgets the game before.
    void beginGame();
    /// The person whose move is being made for them.
    std::optional<Seat> playedFor() const { return seatIf(Phase::Forced); }
    /// While it is set, every person's move is made for them at once.
    void setRunning(bool isRunning) { m_isRunning = isRunning; }
    bool isRunning() const { return m_isRunning; }

    /// Whether somebody at this screen is being asked.
    bool isAsking() const { return m_phase == Phase::AtTheScreen; }
    std::optional<Seat> askedOnAPhone() const { return seatIf(Phase::OnAPhone); }
    /// What the person at this screen is asked, given the cards that they have chosen.
    Question question() const { return question(m_isTicked); }
    Question question(bool isTicked) const;
    bool isTicked() const { return m_isTicked; }
    void setTicked(bool isTicked);
    /// Makes one of the question's choices, or says why not.
    void answer(const Choice& choice);
    /// A card was dragged to a zone, or tapped and then the zone.
    void bring(int cardRow, Zone target);

    /// What a hint or the mode tells the person who is asked, if anything.
    std::optional<Guidance> guidance() const;
    /// The mode's words alone, which are no secret, for those who watch somebody learn on a phone.
    std::optional<Guidance> guidanceForOnlookers() const;
    /// Why the person who is asked may not make a choice, by the rules or in this mode. Empty if they may.
    Phrase whyNot(const Choice& choice) const;

signals:
    void changed();
    /// A question has been put to a phone, or withdrawn.
    void phoneChanged();
    void personCalled();

private:
    class Agent;

    enum class Phase : std::uint8_t {
        Idle,
        /// The others are looking away.
        Handover,
        /// The table is saying why the only move is made for them.
        Forced,
        AtTheScreen,
        OnAPhone,
    };

    std::optional<Seat> seatIf(Phase phase) const {
        return m_phase == phase ? std::optional(m_request.seat) : std::nullopt;
    }
    bool isDeciding() const { return isAsking() || askedOnAPhone(); }
    Presence whereTheyAre() const { return askedOnAPhone() ? Presence::OnAPhone : Presence::AtTheScreen; }
    /// The move that needs no asking, if there is one.
    std::optional<AnyMove> foregoneMove() const;
    void makeForegoneMove();
    void begin(SeatAgent& agent, const MoveRequest& request);
    void end();
    /// False if the chosen cards do the side no harm.
    bool sayWarning();
    void ask();
    void reply(const std::vector<AnyMove>& moves);
    void showHint(const Advice& advice);
    void explain(Seat seat, const Rejection& rejection);

    GameSession& m_session;
    const TableMode& m_mode;
    HotSeat& m_hotSeat;
    TableController& m_table;
    Phase m_phase = Phase::Idle;
    std::optional<Advice> m_hint;
    /// These two mean nothing while it is idle.
    SeatAgent* m_agent = nullptr;
    MoveRequest m_request;
    bool m_isTicked = false;
    bool m_isRunning = false;
    int m_handovers = 0;
};

} // namespace gavestan
