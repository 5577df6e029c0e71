#pragma once

#include "core/store/preferences.h"
#include "ui/room/attendance.h"
#include "ui/room/persons_turn.h"

namespace gavestan {

/// Joins a session to this screen's table. It has each change acted out, and lets the session proceed
/// whenever the table has come to rest.
class PlayController : public QObject, public TableSource {
    Q_OBJECT

public:
    PlayController(GameSession& session, const TableMode& mode, TableModel& table, AnimationQueue& queue,
                   const Preferences& preferences, const Attendance& attendance);

    /// Deals the session's game, or lays it out if it has already begun.
    void begin();

    const GameUi& game() const override { return uiOf(m_session.kind()); }
    const Players& players() const override { return m_session.players(); }
    std::shared_ptr<const AnyView> view(Viewpoint viewpoint) const override {
        return m_session.mode().asShown(m_session.view(viewpoint));
    }
    Viewpoint viewpoint() const override { return m_hotSeat.viewpoint(); }
    TableFacing facing() const override {
        TableFacing facing = m_hotSeat.facing();
        facing.showsPiles = m_session.mode().features().showsPiles;
        return facing;
    }
    std::vector<AnyMove> queuedFor(Seat seat) const override { return m_session.queuedFor(seat); }

    std::vector<HeldCard> pointedAt() const override { return m_pointedAt; }

    GameSession& session() { return m_session; }
    const GameSession& session() const { return m_session; }
    PersonsTurn& turn() { return m_turn; }
    const PersonsTurn& turn() const { return m_turn; }
    TableModel& table() const { return m_table.model(); }
    AnimationQueue& queue() const { return m_table.queue(); }
    const Preferences& preferences() const { return m_preferences; }
    const HotSeat& hotSeat() const { return m_hotSeat; }
    Narration narration() const { return m_table.narration(); }
    /// What a hint or the mode says at this screen just now, if anything.
    std::optional<Guidance> guidance() const;

    void setPreferences(const Preferences& preferences);
    /// Puts a hand back behind its handover, for when others may come to the screen.
    void hideHand();

    /// A person alone with bots may take back the cards that are still to be played for them.
    bool canCancelQueued() const;
    void cancelQueued();

    /// Whether partners may point at the seat's cards. A bot would take no notice.
    bool canPointAtCardsOf(Seat owner) const;
    /// One card of each hand at most. Pointing at it again takes the finger away.
    void pointAt(const HeldCard& card);

    /// As far as the table has shown the game.
    const GoalStandings& goals() const { return m_goals; }
    /// Set while people can have the rest of the game played for them.
    std::optional<Seat> certainWinner() const { return m_certainWinner; }
    void runToTheEnd();

    bool canRecap() const;
    bool isRecapping() const { return m_recap == Recap::Showing; }
    /// Acts out the last scene again, as soon as the table is free.
    void recap();

signals:
    /// What a person can do has changed.
    void changed();

private:
    enum class Recap : std::uint8_t { NothingYet, Possible, Wanted, Showing };

    void seatAgent(Seat seat);
    Seats chairsOnPhones() const;
    void followPhones();
    void resume(Sharing sharing);
    Recap recapAtRest() const;
    void addressEverybody() const;
    bool nobodyIsLeftToAsk() const;
    void takeScreenBack();
    void showPointing();
    void takeStock();
    void advance();
    void pauseAtScene();

    GameSession& m_session;
    const TableMode& m_mode;
    Preferences m_preferences;
    const Attendance& m_attendance;
    HotSeat m_hotSeat;
    TableController m_table;
    PersonsTurn m_turn;
    Recap m_recap = Recap::NothingYet;
    std::vector<HeldCard> m_pointedAt;
    GoalStandings m_goals;
    std::optional<Seat> m_certainWinner;
};

} // namespace gavestan
