#pragma once

#include "core/session/meetings.h"
#include "ui/progress/deeds.h"

#include <QSet>

namespace gavestan {

/// What the finished games add up to, for the whole family.
class Progress {
public:
    /// A game counts once, however many copies of it there are.
    void count(const PastGame& game);

    const Meetings& meetings() const { return m_meetings; }
    /// By the id under which their games are kept.
    Deeds of(const QString& person) const { return m_deeds.value(person); }
    /// What anybody has won.
    std::vector<Keepsake> keepsakes() const;

private:
    QSet<QString> m_games;
    Meetings m_meetings;
    QHash<QString, Deeds> m_deeds;
};

} // namespace gavestan
