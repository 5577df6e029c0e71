#include "ui/shell/game_files.h"

#include "core/records/record_reader.h"
#include "core/records/whole_file.h"
#include "core/store/seen_deals.h"
#include "ui/kit/text.h"
#include "ui/present/file_wording.h"
#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"

#include <QSplitter>
#include <QStandardPaths>

namespace gavestan {
namespace {

constexpr std::chrono::seconds whilePlayGoesOn{10};
constexpr std::chrono::seconds whileSomebodyWaits{2};

FileType recordType() {
    return {Tr::tr("Gavestan games"), recordEnding};
}

} // namespace

GameFiles::GameFiles(Settings& settings, DialogStack& dialogs)
    : m_settings(settings),
      m_dialogs(dialogs),
      m_keeper(settings.folder()),
      m_lastFolder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) {
    const auto followPeople = [this] { m_keeper.setFamily(m_settings.people().family()); };
    followPeople();
    connect(&settings.people(), &People::changed, this, followPeople);
    // Queued, since a save fails in the middle of a move or a click.
    connect(&m_keeper, &GameKeeper::failed, this, &GameFiles::keepSaving, Qt::QueuedConnection);
    connect(&settings, &Settings::saveFailed, this, &GameFiles::keepSaving, Qt::QueuedConnection);
    connect(&settings, &Settings::troubleFound, this, &GameFiles::tellOfSettings, Qt::QueuedConnection);
    connect(&m_keeper, &GameKeeper::saved, this, [this] {
        const bool isAllSaved = m_settings.save() && !m_keeper.hasUnfiledGames();
        m_hasWarned = m_hasWarned && !isAllSaved;
    });
}

void GameFiles::checkDataFolder() {
    tellOfSettings();
    if (QDir().mkpath(m_settings.folder()) && QFileInfo(m_settings.folder()).isWritable()) {
        m_settings.save();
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
        losses.append([] { return Tr::tr("This game isn't finished, and it could not be saved."); });
    }
    if (m_keeper.hasUnfiledGames()) {
        losses.append([] { return Tr::tr("A finished game could not be written in the record book."); });
    }
    if (m_settings.hasUnsavedPeople()) {
        losses.append([] { return Tr::tr("The changes to the people could not be saved."); });
    }
    if (m_settings.hasUnsavedSettings()) {
        losses.append([] { return Tr::tr("The changes to the settings could not be saved."); });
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
    m_leaving.start({save, ask, departure.go}, m_hasWarned ? std::chrono::seconds() : whileSomebodyWaits);
}

QList<UnfinishedGame> GameFiles::unfinished() {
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
    const Phrase title = [] { return Tr::tr("Saved games"); };
    if (!damaged.isEmpty()) {
        m_dialogs.tell(title, [damaged] { return describeDamagedGames(damaged); });
    }
    if (!leftOut.isEmpty()) {
        m_dialogs.tell(title, [leftOut] { return describeGamesLeftOut(leftOut); });
    }
}

void GameFiles::tellOfUnreadGames() {
    m_dialogs.tell(
        [] { return Tr::tr("Saved games"); },
        [] { return Tr::tr("The finished games could not be read just now. None of them is lost."); });
}

void GameFiles::throwAway(const UnfinishedGame& game) {
    const auto remove = [this, game] {
        if (gavestan::throwAway(m_keeper.folder(), game)) {
            emit givenUp(game);
        }
    };
    const auto tell = [this, game](const FileProblem& problem) {
        tellOf(game.path, [] { return Tr::tr("This game cannot be thrown away"); }, problem);
        emit unfinishedChanged();
    };
    m_errand.start({remove, tell, [this] { emit unfinishedChanged(); }}, whileSomebodyWaits);
}

void GameFiles::noteWatched(const Record& finished) {
    m_errand.start({[this, finished] { gavestan::noteWatched(m_keeper.folder(), finished); },
                    std::bind_front(&GameFiles::warnOfFailedSave, this)},
                   whilePlayGoesOn);
}

std::optional<LoadedGame> GameFiles::read(const QString& path) {
    try {
        return readRecord(path);
    } catch (const FileError& error) {
        tellOf(path, [] { return Tr::tr("This game cannot be opened"); }, error.problem());
        return std::nullopt;
    }
}

void GameFiles::askWhatToOpen() {
    QFileDialog* dialog = openDialog(Tr::tr("Open a game"), QFileDialog::AcceptOpen, recordType());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &GameFiles::chosen);
    dialog->open();
}

void GameFiles::askWhereToSave(const GameKind& kind, const std::function<void(const QString&)>& write) {
    askForAPath(Tr::tr("Save the game"), todaysFileName(kind), recordType(),
                [this, write](const QString& path) {
                    const auto tell = [this, path](const FileProblem& problem) {
                        tellOf(path, [] { return Tr::tr("This game cannot be saved"); }, problem);
                    };
                    m_errand.start({[write, path] { write(path); }, tell}, whileSomebodyWaits);
                });
}

void GameFiles::askWhereToExport(const Export& wanted) {
    askForAPath(wanted.title, wanted.name, wanted.type, [this, wanted](const QString& path) {
        const auto tell = [this, path](const FileProblem& problem) {
            tellOf(path, [] { return Tr::tr("This file cannot be saved"); }, problem);
        };
        m_errand.start({[path, bytes = wanted.content] { replaceFile(path, bytes); }, tell, wanted.then},
                       whileSomebodyWaits);
    });
}

void GameFiles::tellOfSettings() {
    QMap<QString, QList<FileTrouble>> byFile;
    for (const FileTrouble& trouble : m_settings.takeTroubles()) {
        byFile[trouble.path].append(trouble);
    }
    for (const QList<FileTrouble>& troubles : std::as_const(byFile)) {
        m_dialogs.tell([] { return Tr::tr("Settings"); },
                       [troubles] { return describeSettingsTroubles(troubles); });
    }
}

void GameFiles::keepSaving(const FileProblem& problem) {
    const auto save = [this, problem] {
        if (!saveAll()) {
            throw FileError(problem);
        }
    };
    if (!m_hasWarned && !m_saving.isWaiting()) {
        m_saving.start({save, std::bind_front(&GameFiles::warnOfFailedSave, this)}, whilePlayGoesOn);
    }
}

void GameFiles::warnOfFailedSave(const FileProblem& problem) {
    if (!std::exchange(m_hasWarned, true)) {
        m_dialogs.tell(
            [] { return Tr::tr("Saving has failed"); },
            [folder = m_settings.folder(), problem] { return describeFailedSave(folder, problem); });
    }
}

QFileDialog* GameFiles::openDialog(const QString& title, QFileDialog::AcceptMode mode, const FileType& type) {
    auto* dialog = new QFileDialog(m_dialogs.window(), title, m_lastFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    // For Qt's own dialog, where the system has none. It is tiny beside the game.
    dialog->setFont(designFont(18));
    dialog->resize(dialog->parentWidget()->size() * 0.9);
    dialog->setViewMode(QFileDialog::List); // its columns of sizes and dates are cut short in Persian
    if (auto* places = dialog->findChild<QSplitter*>()) { // its side bar is too narrow for one name
        places->setSizes({dialog->width() / 5, dialog->width() * 4 / 5});
    }
    for (const auto& [label, words] :
         {std::pair(QFileDialog::LookIn, Tr::tr("Folder:")),
          std::pair(QFileDialog::FileName, Tr::tr("File name:")),
          std::pair(QFileDialog::FileType, Tr::tr("Kind of file:")),
          std::pair(QFileDialog::Accept, mode == QFileDialog::AcceptSave ? Tr::tr("Save") : Tr::tr("Open")),
          std::pair(QFileDialog::Reject, Tr::tr("Cancel"))}) {
        dialog->setLabelText(label, words);
    }
    dialog->setNameFilters({type.name + " (*" + type.ending + u')', Tr::tr("All files") + " (*)"});
    dialog->setOption(QFileDialog::HideNameFilterDetails); // a pattern turns round in a Persian line
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_lastFolder = QFileInfo(path).path(); });
    return dialog;
}

/// The dialog takes whatever follows a dot for an ending, as in "game 20.4.2027". It then adds none, and
/// cannot know that a file would be replaced.
void GameFiles::askForAPath(const QString& title, const QString& name, const FileType& type,
                            const std::function<void(const QString&)>& write) {
    QFileDialog* dialog = openDialog(title, QFileDialog::AcceptSave, type);
    dialog->setDefaultSuffix(type.ending);
    dialog->selectFile(name + type.ending);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, ending = type.ending, write](const QString& chosen) {
                const QString path = chosen.endsWith(ending, Qt::CaseInsensitive) ? chosen : chosen + ending;
                if (path == chosen || !QFile::exists(path)) {
                    write(path);
                    return;
                }
                m_dialogs.ask({[] { return Tr::tr("Replace this file?"); },
                               [path] {
                                   return Tr::tr("There is already a file called %1.")
                                       .arg(isolated(QFileInfo(path).fileName()));
                               },
                               {Dialog::cancel(),
                                {"replace", [] { return Tr::tr("Replace"); }, "choice-save",
                                 [write, path] { write(path); }}}});
            });
    dialog->open();
}

void GameFiles::tellOf(const QString& path, const Phrase& title, const FileProblem& problem) {
    m_dialogs.tell(title, [trouble = FileTrouble{path, problem}] { return describe(trouble); });
}

} // namespace gavestan
