#pragma once

#include "ui/model/game_keeper.h"
#include "ui/model/settings.h"
#include "ui/screens/sheet_host.h"

#include <QFileDialog>

#include <functional>

namespace gavestan {

/// The window's dealings with games on disk: finding, opening and saving them, and saying what went wrong.
class GameFiles : public QObject {
    Q_OBJECT

public:
    GameFiles(const Settings& settings, SheetHost& sheets);

    GameKeeper& keeper() { return m_keeper; }

    struct Unfinished {
        QString path;
        Record record;
    };

    /// At most `limit` of the autosaves, the latest first. It tells of any that it has to set aside.
    QList<Unfinished> unfinished(qsizetype limit);
    /// Empty, once the player has been told why, if the file is no good.
    std::optional<LoadedGame> read(const QString& path);

    void askWhatToOpen();
    /// `write` is given the path, and throws `RecordError`.
    void askWhereToSave(const GameKind& kind, const std::function<void(const QString&)>& write);

    /// At most once in a run. `reason` is the system's.
    void warnThatNothingIsSaved(const QString& reason = {});

signals:
    void chosen(const QString& path);

private:
    QFileDialog* openDialog(const QString& title, QFileDialog::AcceptMode mode);
    void tellOf(const QString& path, const Phrase& title, const RecordProblem& problem);

    SheetHost& m_sheets;
    GameKeeper m_keeper;
    QString m_lastFolder;
    bool m_hasWarned = false;
};

} // namespace gavestan
