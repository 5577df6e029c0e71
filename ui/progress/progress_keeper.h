#pragma once

#include "core/session/background_job.h"
#include "ui/progress/progress.h"

#include <QObject>

namespace gavestan {

/// A badge, and how far one person has come toward it.
struct BadgeStanding {
    const Badge* badge = nullptr;
    Player owner{};
    int count = 0;

    bool isWon() const { return count == badge->needed; }
    double share() const { return count / static_cast<double>(badge->needed); }
};

/// The stars and badges that one finished game has just earned.
struct NewlyEarned {
    QList<BadgeStanding> badges;
    Stars stars;
    bool finishesAPlace = false;
};

/// Keeps the family's progress in step with the finished games, which it reads in the background.
class ProgressKeeper : public QObject {
    Q_OBJECT

public:
    ProgressKeeper(const DataFolder& folder, People& people);

    /// Until then, the progress is only that of the games that have been noted.
    bool isRead() const { return m_isRead; }
    const Progress& progress() const { return m_soFar.progress; }

    /// Reads the games that are new.
    void catchUp();

    /// Counts a game that has just ended, without waiting for the disk.
    void note(const LoadedGame& finished);
    /// Nothing, unless it is the game that was noted last.
    NewlyEarned earnedIn(const QString& game) const { return game == m_lastNoted ? m_earned : NewlyEarned(); }

    /// For a podium: the badges that the game has brought or, with none, the nearest of anybody who played.
    QList<BadgeStanding> badgesToShow(const QString& game, const Players& players) const;

signals:
    void changed();
    /// The games could not be read. The next `catchUp` tries again.
    void failed();

private:
    struct Reading {
        Progress progress;
        QSet<QString> paths;
    };

    void read(const Reading& soFar);
    void takeUp(const Reading& reading);

    const DataFolder& m_folder;
    People& m_people;
    /// Who was who when the games were read.
    QMap<QString, QString> m_sameAs;
    Reading m_soFar;
    bool m_isRead = false;
    bool m_isReading = false;
    /// Since the reading began, which may or may not find them.
    QList<PastGame> m_noted;
    QString m_lastNoted;
    NewlyEarned m_earned;
    BackgroundJob<Reading> m_job;
};

} // namespace gavestan
