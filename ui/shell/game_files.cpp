#include "ui/shell/game_files.h"

#include "core/records/record_reader.h"
#include "core/store/seen_deals.h"
#include "ui/present/file_wording.h"

namespace gavestan {

GameFiles::GameFiles(Settings& settings, DialogStack& dialogs)
    : m_settings(settings), m_dialogs(dialogs), m_keeper(settings.folder()) {
    settings.writeInTheBackground();
    const auto followPeople = [this] { m_keeper.setFamily(m_settings.people().family()); };
    followPeople();
    connect(&settings.people(), &People::changed, this, followPeople);
    // Queued, since a save fails in the middle of a move or a click.
    connect(&m_keeper, &GameKeeper::failed, this, &GameFiles::keepSaving, Qt::QueuedConnection);
    connect(&settings, &Settings::saveFailed, this, &GameFiles::keepSaving, Qt::QueuedConnection);
    connect(&settings, &Settings::troubleFound, this, &GameFiles::tellOfSettings, Qt::QueuedConnection);
    connect(&m_keeper, &GameKeeper::saved, this, [this] {
        if (m_hasWarned) {
            m_hasWarned = !m_settings.save() || m_keeper.hasUnfiledGames();
        } else {
            m_settings.saveSoon(); // in case the folder has been deleted
        }
    });
}

void GameFiles::checkDataFolder() {
    tellOfSettings();
    if (QDir().mkpath(m_settings.folder()) && QFileInfo(m_settings.folder()).isWritable()) {
        m_settings.saveSoon();
    } else {
        warnOfFailedSave({FileProblem::Cause::Unwritable});
    }
}

bool GameFiles::saveAll() {
    const bool areGamesSaved = m_keeper.retry();
    return m_settings.save() && areGamesSaved;
}

QList<Phrase> GameFiles::losses() const {
    QList<Phrase> losses;
    if (m_keeper.hasUnsavedMoves()) {
        losses.append(Tr::phrase("This game isn't finished, and it could not be saved."));
    }
    if (m_keeper.hasUnfiledGames()) {
        losses.append(Tr::phrase("A finished game could not be written in the record book."));
    }
    if (m_settings.hasUnsavedPeople()) {
        losses.append(Tr::phrase("The changes to the people could not be saved."));
    }
    if (m_settings.hasUnsavedSettings()) {
        losses.append(Tr::phrase("The changes to the settings could not be saved."));
    }
    return losses;
}

void GameFiles::saveBefore(const Departure& departure) {
    const auto save = [this, isSafe = departure.isSafe] {
        if (!isSafe() && !saveAll() && !isSafe()) {
            throw FileError({FileProblem::Cause::Unwritable});
        }
    };
    const auto ask = [this, askFirst = departure.askFirst](const FileProblem& /*problem*/) {
        m_hasWarned = true; // by the question
        askFirst();
    };
    m_leaving.cancel();
    m_leaving.start({save, ask, departure.go},
                    m_hasWarned ? std::chrono::seconds() : Retry::whileSomebodyWaits);
}

QList<UnfinishedGame> GameFiles::unfinished() {
    m_keeper.finishSaving();
    const UnfinishedGames found = findUnfinishedGames(m_keeper.folder());
    tellOfGames(found.troubles, Telling::DamageOnly);
    return found.games;
}

void GameFiles::tellOfGames(const QList<FileTrouble>& troubles, Telling telling) {
    QList<FileTrouble> damaged;
    QList<FileTrouble> leftOut;
    for (const FileTrouble& trouble : troubles) {
        if (!trouble.setAsideAs.isEmpty()) {
            damaged.append(trouble);
        } else if (telling == Telling::Everything && !m_toldOf.contains(trouble.path)) {
            m_toldOf.append(trouble.path);
            leftOut.append(trouble);
        }
    }
    const Phrase title = Tr::phrase("Saved games");
    if (!damaged.isEmpty()) {
        m_dialogs.tell(title, [damaged] { return describeDamagedGames(damaged); });
    }
    if (!leftOut.isEmpty()) {
        m_dialogs.tell(title, [leftOut] { return describeGamesLeftOut(leftOut); });
    }
}

void GameFiles::tellOfUnreadGames() {
    m_dialogs.tell(Tr::phrase("Saved games"),
                   Tr::phrase("The finished games could not be read just now. None of them is lost."));
}

void GameFiles::throwAway(const UnfinishedGame& game) {
    const auto remove = [this, game] {
        if (gavestan::throwAway(m_keeper.folder(), game)) {
            emit givenUp(game);
        }
    };
    const auto tell = [this, game](const FileProblem& problem) {
        m_dialogs.tell(Tr::phrase("This game cannot be thrown away"), FileTrouble{game.path, problem});
        emit unfinishedChanged();
    };
    m_errand.start({remove, tell, [this] { emit unfinishedChanged(); }}, Retry::whileSomebodyWaits);
}

void GameFiles::noteWatched(const Record& finished) {
    m_errand.start({[this, finished] { gavestan::noteWatched(m_keeper.folder(), finished); },
                    std::bind_front(&GameFiles::warnOfFailedSave, this)},
                   Retry::whilePlayGoesOn);
}

std::optional<LoadedGame> GameFiles::read(const QString& path) {
    try {
        return readRecord(path);
    } catch (const FileError& error) {
        m_dialogs.tell(Tr::phrase("This game cannot be opened"), FileTrouble{path, error.problem()});
        return std::nullopt;
    }
}

void GameFiles::tellOfSettings() {
    QMap<QString, QList<FileTrouble>> byFile;
    for (const FileTrouble& trouble : m_settings.takeTroubles()) {
        byFile[trouble.path].append(trouble);
    }
    for (const QList<FileTrouble>& troubles : std::as_const(byFile)) {
        m_dialogs.tell(Tr::phrase("Settings"), [troubles] { return describeSettingsTroubles(troubles); });
    }
}

void GameFiles::keepSaving(const FileProblem& problem) {
    const auto save = [this, problem] {
        if (!saveAll()) {
            throw FileError(problem);
        }
    };
    if (!m_hasWarned && !m_saving.isWaiting()) {
        m_saving.start({save, std::bind_front(&GameFiles::warnOfFailedSave, this)}, Retry::whilePlayGoesOn);
    }
}

void GameFiles::warnOfFailedSave(const FileProblem& problem) {
    if (!std::exchange(m_hasWarned, true)) {
        m_dialogs.tell(Tr::phrase("Saving has failed"), [folder = m_settings.folder(), problem] {
            return describeFailedSave(folder, problem);
        });
    }
}

} // namespace gavestan
