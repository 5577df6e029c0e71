#pragma once

#include "core/store/autosave.h"
#include "core/store/disk_errand.h"

#include <QObject>

namespace gavestan {

/// Saves the game on the table in the background, says when that fails, and remembers what has to be tried
/// again.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    explicit GameKeeper(const QString& dataFolder) : m_autosave(DataFolder(dataFolder)) {}

    const DataFolder& folder() const { return m_autosave.folder(); }

    /// For telling who has seen a deal.
    void setFamily(const Family& family) { m_family = family; }

    /// Takes charge of a game in place of the one before.
    Identity keep(const LoadedGame& game);
    /// While the disk is busy, only the latest of the records waits for it.
    void save(const Record& record);
    /// Waits for the disk, as `keep`, `release` and `retry` do first.
    void finishSaving() { m_errand.finish(); }
    void release();

    /// Tries again whatever the disk would not take. True if it has taken it all.
    bool retry();
    /// Whether leaving the game on the table now would lose moves that people have made.
    bool hasUnsavedMoves() const;
    bool hasUnfiledGames() const { return m_hasUnfiledGames; }

signals:
    void saved();
    void failed(const gavestan::FileProblem& problem);

private:
    void write(const Record& record);

    /// The disk's thread has it while an errand is under way.
    Autosave m_autosave;
    Family m_family;
    /// The game on the table, while it is further on than its file.
    std::optional<Record> m_unsaved;
    bool m_hasUnfiledGames = false;
    /// Last, so that it ends first.
    DiskErrand m_errand;
};

} // namespace gavestan
