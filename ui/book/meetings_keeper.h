#pragma once

#include "core/session/background_job.h"
#include "core/session/meetings.h"
#include "core/store/data_folder.h"

#include <QSet>

namespace gavestan {

/// Works out the family's meetings with the animals from the finished games, in the background.
class MeetingsKeeper : public QObject {
    Q_OBJECT

public:
    MeetingsKeeper(const DataFolder& folder, const People& people);

    /// Empty until the games have been read.
    const std::optional<Meetings>& meetings() const { return m_meetings; }

    /// Reads the games that are new.
    void catchUp();
    /// Reads them all, as it must when a game may have passed to another person.
    void readAgain();

signals:
    void changed();

private:
    struct Reading {
        Meetings meetings;
        QSet<QString> paths;
        QSet<QString> ids;
    };

    const DataFolder& m_folder;
    const People& m_people;
    Reading m_soFar;
    std::optional<Meetings> m_meetings;
    BackgroundJob<Reading> m_job;
};

} // namespace gavestan
