#pragma once

#include "core/store/preferences.h"
#include "ui/phone/server/phone_holders.h"
#include "ui/play/turn_at_screen.h"
#include "ui/play/turn_on_phone.h"

namespace gavestan {

/// Joins a session to this screen's table. It has each change acted out, and lets the session proceed
/// whenever the table has come to rest.
class PlayController : public QObject, public TableSource {
    Q_OBJECT

public:
    PlayController(GameSession& session, const ModeUi& modeUi, TableModel& table, AnimationQueue& queue,
                   const Preferences& preferences, const PhoneHolders& phones);

    /// Deals the session's game, or lays it out if it has already begun.
    void begin();

    const GameUi& game() const override { return uiOf(m_session.kind()); }
    const Players& players() const override { return m_session.players(); }
    std::shared_ptr<const AnyView> view(Viewpoint viewpoint) const override {
        return m_session.mode().asShown(m_session.view(viewpoint));
    }
    Viewpoint viewpoint() const override { return m_hotSeat.viewpoint(); }
    Seating seating() const override { return m_hotSeat.seating(); }
    std::vector<AnyMove> queuedFor(Seat seat) const override { return m_session.queuedFor(seat); }

    GameSession& session() { return m_session; }
    const GameSession& session() const { return m_session; }
    TurnAtScreen& turn() { return m_turn; }
    const TurnAtScreen& turn() const { return m_turn; }
    TurnOnPhone& phoneTurn() { return m_phoneTurn; }
    const TurnOnPhone& phoneTurn() const { return m_phoneTurn; }
    const HotSeat& hotSeat() const { return m_hotSeat; }
    Narration narration() const { return m_table.narration(); }
    /// What a hint or the mode says just now, if anything.
    std::optional<Guidance> guidance() const;

    void setPreferences(const Preferences& preferences);
    /// Puts a hand back behind its handover, for when others may come to the screen.
    void hideHand();

    /// A person alone with bots may take back the cards that are still to be played for them.
    bool canCancelQueued() const;
    void cancelQueued();

    bool canRecap() const;
    bool isRecapping() const { return m_recap == Recap::Showing; }
    /// Acts out the last showdown again, as soon as the table is free.
    void recap();

signals:
    /// What a person can do has changed.
    void offerChanged();

private:
    enum class Recap : std::uint8_t { NothingYet, Possible, Wanted, Showing };

    void seatAgent(Seat seat);
    Seats chairsOnPhones() const;
    void followPhones();
    void resume(Sharing sharing);
    Recap recapAtRest() const;
    void addressEverybody();
    bool nobodyIsLeftToAsk() const;
    void advance();
    void pauseAtShowdown();

    GameSession& m_session;
    const ModeUi& m_modeUi;
    Preferences m_preferences;
    const PhoneHolders& m_phones;
    HotSeat m_hotSeat;
    TableController m_table;
    TurnAtScreen m_turn;
    TurnOnPhone m_phoneTurn{m_session};
    Recap m_recap = Recap::NothingYet;
};

} // namespace gavestan
