#pragma once

#include "core/session/meetings.h"
#include "ui/progress/family_figures.h"
#include "ui/progress/person_progress.h"

#include <QSet>

namespace gavestan {

/// What the finished games add up to, for the whole family.
class Progress {
public:
    /// A game counts once, however many copies of it there are.
    void count(const PastGame& game);

    const Meetings& meetings() const { return m_meetings; }
    /// Those outside the Journey and the puzzles.
    int familyGames() const { return m_familyGames; }
    bool hasTriedWeather() const { return m_hasTriedWeather; }
    QList<FamilyTally> tonight(const QDateTime& now) const { return tonightsLeaders(m_recentGames, now); }
    PersonProgress of(const QString& person) const { return m_personProgress.value(person); }
    /// The way home is the whole family's, whoever is asked about.
    Trail trailOn(Road road, const QString& person) const {
        return road == Road::Home ? m_wayHome : of(person).trail;
    }
    /// All who have played on the way home, as the family now knows them.
    QList<Player> wayfarers(const People& people) const;
    /// What anybody in the family has won.
    std::vector<Reward> rewards(const Family& family) const;
    /// Those who were not in the family when their games were counted, once for each name that they had.
    QList<Person> strangers() const { return m_strangers.values(); }

private:
    QSet<QString> m_games;
    /// Those that may belong to this evening.
    QList<PastGame> m_recentGames;
    int m_familyGames = 0;
    bool m_hasTriedWeather = false;
    Meetings m_meetings;
    QHash<QString, PersonProgress> m_personProgress;
    Trail m_wayHome{Road::Home};
    /// By id.
    QMap<QString, Player> m_wayfarers;
    /// By id and name.
    QMap<std::pair<QString, QString>, Person> m_strangers;
};

} // namespace gavestan
