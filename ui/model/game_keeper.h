#pragma once

#include "core/store/autosave.h"
#include "core/store/record_error.h"
#include "ui/model/game_host.h"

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
    /// False while the game on the table is further on than its file.
    bool isUpToDate() const { return m_isUpToDate; }

    /// Throws `RecordError`.
    static void saveCopy(const GameHost& host, const QString& path);

signals:
    void failed(const gavestan::RecordProblem& problem);

private:
    void save();

    Autosave m_autosave;
    QPointer<GameHost> m_host;
    bool m_isUpToDate = true;
};

} // namespace gavestan
