#pragma once

#include "ui/phone/server/server_clock.h"

#include <QHash>

#include <deque>

namespace gavestan {

/// How often each of several parties may do something within any one period.
class Allowance {
public:
    Allowance(const ServerClock& clock, int times, ServerClock::Time period)
        : m_clock(clock), m_times(times), m_period(period) {}

    bool isSpent(const QString& party);
    void spend(const QString& party);

private:
    struct Use {
        QString party;
        ServerClock::Time time;
    };

    const ServerClock& m_clock;
    int m_times;
    ServerClock::Time m_period;
    /// Oldest first.
    std::deque<Use> m_uses;
    QHash<QString, int> m_counts;
};

} // namespace gavestan
