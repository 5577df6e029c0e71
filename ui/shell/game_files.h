#pragma once

#include "core/session/game_keeper.h"
#include "core/store/settings.h"
#include "ui/shell/dialog_stack.h"
#include "ui/shell/retry.h"

#include <functional>

namespace gavestan {

/// Keeps the data folder saved, and says what is wrong with it.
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

signals:
    /// It was thrown away after real play, which ends the streaks of those who played.
    void givenUp(const gavestan::UnfinishedGame& game);
    void unfinishedChanged();

private:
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
    QStringList m_toldOf;
    /// There is one warning, and no other until everything has been saved again.
    bool m_hasWarned = false;
};

} // namespace gavestan
