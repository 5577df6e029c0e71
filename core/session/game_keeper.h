#pragma once

#include "core/store/autosave.h"

#include <QObject>

namespace gavestan {

/// Saves the game on the table, says when that fails, and remembers what has to be tried again.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    explicit GameKeeper(const QString& dataFolder) : m_autosave(DataFolder(dataFolder)) {}

    const DataFolder& folder() const { return m_autosave.folder(); }

    /// For telling who has seen a deal.
    void setFamily(const Family& family) { m_family = family; }

    /// Takes charge of a game in place of the one before.
    Identity keep(const LoadedGame& game);
    void save(const Record& record, const PlayedGame& played);
    void release();

    /// Tries again whatever the disk would not take. True if it has taken it all.
    bool retry();
    /// Whether leaving the game on the table now would lose moves that people have made.
    bool hasUnsavedMoves() const;
    bool hasUnfiledGames() const { return m_autosave.hasUnfiledGames(); }

signals:
    void saved();
    void failed(const gavestan::FileProblem& problem);

private:
    Autosave m_autosave;
    Family m_family;
    /// The game on the table, while it is further on than its file.
    std::optional<Record> m_unsaved;
};

} // namespace gavestan
