#pragma once

#include "core/session/undo_vote.h"
#include "ui/phone/chairs.h"
#include "ui/phone/phone_marks.h"
#include "ui/phone/phone_scene.h"
#include "ui/phone/seat_mirror.h"

namespace gavestan {

/// Joins the phones to the game on the table. It works out what each of their people can do, and does it when
/// they tap.
class PhoneTable : public QObject, public PhoneHost {
    Q_OBJECT

public:
    /// The server starts if somebody in this game has a phone.
    PhoneTable(PlayController& controller, UndoVote& vote, TableModel& table, AnimationQueue& queue,
               const Shell& shell);
    ~PhoneTable() override;
    Q_DISABLE_COPY_MOVE(PhoneTable)

    Chairs& chairs() { return m_chairs; }

    std::optional<QJsonObject> pictureFor(const QString& person) override;
    bool take(const QString& person, const Tap& tap) override;

signals:
    void playAgainWanted();

private:
    void changeHands(Seat seat, const Player& player);
    void beginMoment();
    std::optional<Seat> seatOf(const QString& person) const;
    Seats phonesThatAre(Presence presence) const;
    /// What the whole table waits to be pressed, if anything.
    std::optional<PhoneTask> commonTask() const;
    PhoneTask taskOf(Seat seat) const;
    Seats awaited() const;
    /// The scene refers to `view`.
    PhoneScene sceneFor(Seat seat, const std::shared_ptr<const AnyView>& view);
    bool carryOut(const Tap& tap, const PhoneScene& scene);
    bool choose(const Tap& tap, const PhoneScene& scene);
    void goOnIfAllHavePressed();

    PlayController& m_controller;
    GameSession& m_session;
    UndoVote& m_vote;
    const TableModel& m_table;
    AnimationQueue& m_queue;
    const Shell& m_shell;
    Chairs m_chairs;
    PhoneMarks m_marks;
    PerSeat<SeatMirror> m_mirrors;
    /// Goes up whenever the buttons come to mean something else.
    qint64 m_moment = 0;
    /// Those who have pressed Continue or Play again in this moment.
    Seats m_pressed;
};

} // namespace gavestan
