#include "ui/kit/day_watch.h"

#include "core/records/posed_puzzle.h"

#include <QEvent>

namespace gavestan {

DayWatch::DayWatch(QWidget* screen) : QObject(screen) {
    // One timer for midnight would come late after the computer has slept, or its clock has been set.
    m_timer.setInterval(std::chrono::seconds(30));
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (std::exchange(m_day, today()) != today()) {
            emit dayChanged();
        }
    });
    screen->installEventFilter(this);
}

bool DayWatch::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show) {
        m_day = today();
        m_timer.start();
    } else if (event->type() == QEvent::Hide) {
        m_timer.stop();
    }
    return false;
}

} // namespace gavestan
