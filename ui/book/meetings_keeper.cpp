#include "ui/book/meetings_keeper.h"

#include "core/store/record_reader.h"
#include "ui/present/record_seats.h"

namespace gavestan {

MeetingsKeeper::MeetingsKeeper(const DataFolder& folder, const People& people)
    : m_folder(folder), m_people(people), m_job([this](const Reading& reading) {
          m_soFar = reading;
          m_meetings = reading.meetings;
          emit changed();
      }) {}

void MeetingsKeeper::catchUp() {
    m_job.start([folder = m_folder, people = m_people.all(), soFar = m_soFar](const JobControl& job) {
        Reading reading = soFar;
        for (const QString& path : folder.filesOn(DataFolder::Shelf::Finished)) {
            if (job.isCancelled() || reading.paths.contains(path)) {
                continue;
            }
            try {
                const LoadedGame game = readRecord(path);
                const QString id = game.record.id.isEmpty() ? path : game.record.id;
                if (!game.played.toMove() && !reading.ids.contains(id)) { // a file and its copies count once
                    reading.meetings.count(playersOf(game.record, people), game.played.standings());
                    reading.ids.insert(id);
                }
                reading.paths.insert(path);
            } catch (const FileError&) {
                continue; // the record book tells of it
            }
        }
        return reading;
    });
}

void MeetingsKeeper::readAgain() {
    m_soFar = {};
    catchUp();
}

} // namespace gavestan
