#pragma once

#include <QTimer>

#include <chrono>

namespace gavestan {

/// The server's only clock. It counts its own ticks, so a computer that has slept times nobody out, and a
/// test can move it by hand.
class ServerClock : public QObject {
    Q_OBJECT

public:
    using Time = std::chrono::milliseconds;

    static constexpr Time tick{250};

    ServerClock() { connect(&m_timer, &QTimer::timeout, this, &ServerClock::advance); }

    Time now() const { return m_now; }
    /// Whether the latest tick has ended such a period.
    bool hasCompleted(Time period) const { return m_now % period == Time::zero(); }

    void start() {
        if (!m_timer.isActive()) {
            m_timer.start(tick);
        }
    }
    void stop() { m_timer.stop(); }
    void advance() {
        m_now += tick;
        emit ticked();
    }

signals:
    void ticked();

private:
    QTimer m_timer{this};
    Time m_now{};
};

} // namespace gavestan
