#pragma once

#include "core/session/undo_vote.h"
#include "ui/room/play_controller.h"
#include "ui/room/seat_mirror.h"
#include "ui/room/seat_situation.h"

namespace gavestan {

/// Works out what everybody at one game can do, whether at the shared screen or on a phone, and gives each an
/// offer whose buttons do it.
class Room : public QObject {
    Q_OBJECT

public:
    Room(PlayController& controller, const Attendance& attendance);

    PlayController& controller() const { return m_controller; }
    UndoVote& vote() { return m_vote; }
    /// Of the people at the shared screen, the latest first.
    Seats whoCanUndoHere() const;

    /// For whoever is at the shared screen, with the cards that they have chosen there.
    SeatOffer offerToTheScreen();
    /// In its person's language. Only a seat that is on a phone gets a picture.
    SeatOffer offerTo(Seat seat);
    /// Presses a button of the seat's offer. False if it has no such button now, or that one is refused.
    bool press(Seat seat, const Tap& tap);

signals:
    /// An offer may be different now.
    void changed();
    void hintWanted();
    /// Somebody at the shared screen wants to take a move back.
    void undoWanted();
    void resultsWanted();
    void playAgainWanted();
    void readingChosen(gavestan::Seat seat, const gavestan::TextPreferences& reading);
    void gestured(gavestan::Seat seat, gavestan::Gesture gesture);

private:
    /// A seat on its own phone, or else the shared screen.
    using Chooser = std::optional<Seat>;
    using Look = OfferedButton::Look;
    using Buttons = std::vector<OfferedButton>;

    void beginMoment();
    /// What everybody waits to press, if anything.
    std::optional<Task> commonTask() const;
    Task taskOf(Seat seat) const;
    std::optional<Guidance> guidanceFor(Task task) const;
    Seats awaited() const;

    OfferedButton button(Tap::Kind kind, Phrase label, const QString& art, std::function<void()> press,
                         Look look = Look::Main) const;
    OfferedButton commonButton(Task task, Chooser chooser);
    Buttons moveButtons(const Question& question, Chooser chooser, std::optional<int> card);
    Buttons buttonsOf(Seat seat, Task task, const AnyView& view);
    Buttons pointingButtons(const HeldCard& card);
    Buttons waysToRead(Seat seat);
    std::optional<OfferedButton> shortcutButton() const;
    OfferedButton hintButton(bool isAsked);
    OfferedButton undoButton(std::function<void()> press) const;

    void goOn(Task task);
    void goOnIfAllHavePressed();

    PlayController& m_controller;
    GameSession& m_session;
    const Attendance& m_attendance;
    UndoVote m_vote{m_session};
    PerSeat<SeatMirror> m_mirrors;
    /// Goes up whenever the buttons come to mean something else.
    qint64 m_moment = 0;
    /// Those on phones who have pressed Continue or Play again in this moment.
    Seats m_pressed;
    /// Since the last move.
    bool m_wasUndoRefused = false;
};

} // namespace gavestan
