#pragma once

#include "core/store/autosave.h"
#include "core/store/file_error.h"
#include "ui/play/game_host.h"

#include <QPointer>

namespace gavestan {

/// Saves the game on the table each time that it changes.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    explicit GameKeeper(const QString& dataFolder) : m_autosave(DataFolder(dataFolder)) {}

    const DataFolder& folder() const { return m_autosave.folder(); }

    void keep(GameHost& host);
    void release();
    /// Also tries again whatever the disk would not take before.
    void save();
    bool hasUnfiledGames() const { return m_autosave.hasUnfiledGames(); }
    /// False while the game on the table is further on than its file.
    bool isUpToDate() const { return m_isUpToDate; }

    /// Throws `FileError`.
    static void saveCopy(const GameHost& host, const QString& path);

signals:
    void saved();
    void failed(const gavestan::FileProblem& problem);

private:
    Autosave m_autosave;
    QPointer<GameHost> m_host;
    bool m_isUpToDate = true;
};

} // namespace gavestan
