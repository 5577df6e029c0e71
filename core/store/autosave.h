#pragma once

#include "core/records/game_id.h"
#include "core/store/family.h"
#include "core/store/file_lock.h"
#include "core/store/unfinished_games.h"

namespace gavestan {

/// Keeps the game that is on the table. Each game has a file of its own, locked while it is played, so that
/// neither a new game nor another copy of the program can write over one.
class Autosave {
public:
    explicit Autosave(DataFolder folder) : m_folder(std::move(folder)) {}
    ~Autosave() { release(); }
    Q_DISABLE_COPY_MOVE(Autosave)

    const DataFolder& folder() const { return m_folder; }

    /// Lets go of the game before, and says who this one is. It keeps its id, unless that game has gone
    /// another way or is on another table: then it is a second try at cards that have been seen.
    /// Only a game that is taken up again waits for the disk, to be locked.
    Identity take(const LoadedGame& game, const Family& family = {});
    /// Keeps other copies of the program off the game that has been taken. Each save sees to it too.
    void lock();
    /// Once the game is over, it moves to the finished games. Throws `FileError`.
    void save(const Record& record, const PlayedGame& played);
    /// A game in which nothing has happened is deleted.
    void release();

    /// Whether there are finished games that the disk would not take.
    bool hasUnfiledGames() const { return !m_unfiled.isEmpty(); }
    /// Tries those again, as every save does.
    void retryUnfiledGames();

private:
    bool canKeep(const QString& id, const LoadedGame& game, const QList<UnfinishedGame>& autosaves) const;
    bool claim(const QString& id, const LoadedGame& game);
    void saveUnfinished(Record record) const;
    void saveFinished(const Record& record) const;

    DataFolder m_folder;
    QString m_path;
    std::optional<FileLock> m_lock;
    qint64 m_order = 0;
    /// The autosaves that the game on the table takes the place of, once it has been saved.
    QStringList m_replaced;
    /// The autosave to delete on release.
    QString m_untouched;
    QList<Record> m_unfiled;
};

} // namespace gavestan
