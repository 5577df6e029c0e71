#pragma once

#include "core/session/game_keeper.h"
#include "core/store/settings.h"
#include "ui/shell/dialog_stack.h"
#include "ui/shell/retry.h"

#include <QFileDialog>

#include <functional>

namespace gavestan {

struct FileType {
    /// In the plural, as a file dialog lists it.
    QString name;
    QString ending;
};

/// Something to save that the program never opens again, such as a picture.
struct Export {
    /// Of the dialog.
    QString title;
    /// The name that is offered, without its ending.
    QString name;
    FileType type;
    QByteArray content;
    /// What follows a success.
    std::function<void()> then = [] {};
};

/// The window's dealings with games on disk: finding, opening and saving them, and saying what went wrong.
class GameFiles : public QObject {
    Q_OBJECT

public:
    GameFiles(Settings& settings, DialogStack& dialogs);

    GameKeeper& keeper() { return m_keeper; }

    /// Tells of what was wrong with the people and the settings, and makes sure that they can be saved.
    void checkDataFolder();
    /// Tries once more to save everything. True if nothing is left unsaved.
    bool saveAll();
    /// A sentence for each thing that would be lost by quitting.
    QList<Phrase> losses() const;

    /// Leaving a game, or quitting.
    struct Departure {
        std::function<bool()> isSafe;
        std::function<void()> go;
        std::function<void()> askFirst;
    };
    /// Goes as soon as it is safe, and asks only if a moment more of saving does not make it so.
    void saveBefore(const Departure& departure);

    /// Whether to tell of games that are left out too, besides damaged ones.
    enum class Telling : std::uint8_t { DamageOnly, Everything };

    QList<UnfinishedGame> unfinished();
    void tellOfGames(const QList<FileTrouble>& troubles, Telling telling);
    void tellOfUnreadGames();
    /// Tells the player if it cannot be done.
    void throwAway(const UnfinishedGame& game);
    void noteWatched(const Record& finished);
    /// Empty, once the player has been told why, if the file is no good.
    std::optional<LoadedGame> read(const QString& path);

    void askWhatToOpen();
    /// `write` is given the path, and throws `FileError`.
    void askWhereToSave(const GameKind& kind, const std::function<void(const QString&)>& write);
    void askWhereToExport(const Export& wanted);

signals:
    void chosen(const QString& path);
    /// It was thrown away after real play, which ends the streaks of those who played.
    void givenUp(const gavestan::UnfinishedGame& game);
    void unfinishedChanged();

private:
    QFileDialog* openDialog(const QString& title, QFileDialog::AcceptMode mode, const FileType& type);
    /// `write` is given a path with the type's ending.
    void askForAPath(const QString& title, const QString& name, const FileType& type,
                     const std::function<void(const QString&)>& write);
    void tellOf(const QString& path, const Phrase& title, const FileProblem& problem);

    void tellOfSettings();
    void keepSaving(const FileProblem& problem);
    void warnOfFailedSave(const FileProblem& problem);

    Settings& m_settings;
    DialogStack& m_dialogs;
    GameKeeper m_keeper;
    Retry m_saving{this};
    Retry m_leaving{this};
    /// For one file, outside the game in play.
    Retry m_errand{this};
    QString m_lastFolder;
    QStringList m_toldOf;
    /// There is one warning, and no other until everything has been saved again.
    bool m_hasWarned = false;
};

} // namespace gavestan
