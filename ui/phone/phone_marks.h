#pragma once

#include "ui/play/play_controller.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// Shows the phones on the desktop's table: who has joined, who is away, who is waited for, and their
/// gestures.
class PhoneMarks : public QObject {
    Q_OBJECT

public:
    static constexpr ServerClock::Time lengthOfAGesture{3000};

    PhoneMarks(PlayController& controller, TableModel& table, const Shell& shell);
    ~PhoneMarks() override;
    Q_DISABLE_COPY_MOVE(PhoneMarks)

    const PerSeat<PhoneMark>& all() const { return m_table.seats().phoneMarks(); }
    void show(Seat seat, Gesture gesture);

signals:
    void changed();

private:
    void popUp(Seat seat, Gesture gesture);
    void update();
    void sayWhoIsAsked();
    void announceJoin(const QString& person, const QString& takenFrom);

    PlayController& m_controller;
    TableModel& m_table;
    const Shell& m_shell;
    PerSeat<Gesture> m_gestures;
    PerSeat<ServerClock::Time> m_gesturesEnd;
};

} // namespace gavestan
