#pragma once

#include "ui/phone/server/phones.h"
#include "ui/room/play_controller.h"

namespace gavestan {

/// Shows the phones on the desktop's table: who has joined, who is away, who is waited for, and their
/// gestures.
class PhoneMarks : public QObject {
    Q_OBJECT

public:
    static constexpr ServerClock::Time lengthOfAGesture{3000};

    PhoneMarks(PlayController& controller, Phones& phones, const People& people);
    ~PhoneMarks() override;
    Q_DISABLE_COPY_MOVE(PhoneMarks)

    const PerSeat<PhoneMark>& all() const { return m_table.seats().phoneMarks(); }
    void show(Seat seat, Gesture gesture);

signals:
    void changed();
    void arrived();

private:
    void popUp(Seat seat, Gesture gesture);
    void update();
    void sayWhoIsAsked();
    void announceJoin(const QString& person, const QString& takenFrom);

    PlayController& m_controller;
    TableModel& m_table;
    Phones& m_phones;
    const People& m_people;
    PerSeat<Gesture> m_gestures;
    PerSeat<ServerClock::Time> m_gesturesEnd;
};

} // namespace gavestan
