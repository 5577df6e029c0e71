#pragma once

#include "ui/phone/chairs.h"
#include "ui/phone/phone_marks.h"
#include "ui/room/room.h"

namespace gavestan {

/// Joins the phones to the game on the table: it sends each its seat's offer, and hands its taps to the room.
class PhoneTable : public QObject, public PhoneHost {
public:
    /// The server starts if somebody in this game has a phone.
    PhoneTable(Room& room, Phones& phones, const People& people);
    ~PhoneTable() override;
    Q_DISABLE_COPY_MOVE(PhoneTable)

    Chairs& chairs() { return m_chairs; }
    const PhoneMarks& marks() const { return m_marks; }

    std::optional<QJsonObject> pictureFor(const QString& person) override;
    bool take(const QString& person, const Tap& tap) override;

private:
    void changeHands(Seat seat, const Player& player);
    std::optional<Seat> seatOf(const QString& person) const;

    Room& m_room;
    GameSession& m_session;
    Chairs m_chairs;
    PhoneMarks m_marks;
};

} // namespace gavestan
