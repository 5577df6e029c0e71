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
    Deeds of(const QString& person) const { return m_deeds.value(person); }
    /// What anybody in the family has won.
    std::vector<Keepsake> keepsakes(const Family& family) const;
    /// Those who were not in the family when their games were counted, once for each name that they had.
    QList<Person> strangers() const { return m_strangers.values(); }

private:
    QSet<QString> m_games;
    Meetings m_meetings;
    QHash<QString, Deeds> m_deeds;
    /// By id and name.
    QMap<std::pair<QString, QString>, Person> m_strangers;
};

} // namespace gavestan
