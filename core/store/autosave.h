#pragma once

#include "core/store/data_folder.h"

#include <QLockFile>

#include <memory>

namespace gavestan {

/// Keeps the game that is on the table. Each game has a file of its own, locked while it is played, so that
/// neither a new game nor another copy of the program can write over one.
class Autosave {
public:
    explicit Autosave(DataFolder folder) : m_folder(std::move(folder)) {}
    ~Autosave() { release(); }
    Q_DISABLE_COPY_MOVE(Autosave)

    const DataFolder& folder() const { return m_folder; }

    /// Lets go of the game before. Gives the id to save this one under: its own, unless that is another's.
    QString hold(const Record& record);
    /// Once the game is over, it is filed with the finished games too. Throws `RecordError`.
    void save(const Record& record, const PlayedGame& played);
    /// A finished game leaves the autosaves, unless its match is to go on.
    void release();

    /// Deletes an autosave. False if it is being played.
    static bool discard(const QString& path);

private:
    bool lock(const QString& id);
    bool isAnothersId(const Record& record) const;
    void forget(const QString& id) const;
    void write(DataFolder::Shelf shelf, const Record& record) const;

    DataFolder m_folder;
    std::unique_ptr<QLockFile> m_lock;
    /// The autosave that has nothing left to be continued.
    QString m_spent;
    /// The autosave of a finished game stays until the next game of its match, as `m_nextMatch`, is saved.
    QString m_matchSoFar;
    std::optional<Match> m_nextMatch;
    /// Finished games that the disk would not take. Each save tries them again.
    QList<Record> m_unfiled;
};

} // namespace gavestan
