#include "ui/phone/server/allowance.h"

namespace gavestan {

bool Allowance::isSpent(const QString& party) {
    for (; !m_uses.empty() && m_clock.now() - m_uses.front().time >= m_period; m_uses.pop_front()) {
        if (--m_counts[m_uses.front().party] == 0) {
            m_counts.remove(m_uses.front().party);
        }
    }
    return m_counts.value(party) >= m_times;
}

void Allowance::spend(const QString& party) {
    m_uses.push_back({party, m_clock.now()});
    ++m_counts[party];
}

} // namespace gavestan
