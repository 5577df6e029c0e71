#include "ui/screens/game_files.h"

#include "core/store/record_reader.h"
#include "ui/games.h"
#include "ui/kit/text.h"
#include "ui/presenter/game_wording.h"
#include "ui/presenter/record_wording.h"

#include <QStandardPaths>

namespace gavestan {

GameFiles::GameFiles(const Settings& settings, SheetHost& sheets)
    : m_sheets(sheets),
      m_keeper(settings.folder()),
      m_lastFolder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) {
    // Queued, since a save fails in the middle of a move.
    connect(
        &m_keeper, &GameKeeper::failed, this,
        [this](const RecordProblem& problem) { warnThatNothingIsSaved(problem.value); },
        Qt::QueuedConnection);
}

QList<GameFiles::Unfinished> GameFiles::unfinished(qsizetype limit) {
    QList<Unfinished> games;
    QStringList setAside;
    for (const QString& path : m_keeper.folder().autosaves()) {
        const ShelvedGame shelved = readShelved(path);
        if (shelved.game) {
            games.append({path, shelved.game->record});
        } else if (!shelved.setAsideAs.isEmpty()) {
            setAside.append(shelved.setAsideAs);
        }
        if (games.size() == limit) {
            break;
        }
    }
    if (!setAside.isEmpty()) {
        m_sheets.tell([] { return Tr::tr("Saved games"); },
                      [setAside] { return describeSetAside(setAside); });
    }
    return games;
}

std::optional<LoadedGame> GameFiles::read(const QString& path) {
    try {
        return readRecord(path);
    } catch (const RecordError& error) {
        tellOf(path, [] { return Tr::tr("This game cannot be opened"); }, error.problem());
        return std::nullopt;
    }
}

void GameFiles::askWhatToOpen() {
    QFileDialog* dialog = openDialog(Tr::tr("Open a game"), QFileDialog::AcceptOpen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &GameFiles::chosen);
    dialog->open();
}

void GameFiles::askWhereToSave(const GameKind& kind, const std::function<void(const QString&)>& write) {
    QFileDialog* dialog = openDialog(Tr::tr("Save the game"), QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(recordEnding);
    dialog->selectFile(uiOf(kind).wording.title() + u' ' + dateInWords(QDateTime::currentDateTime()) +
                       recordEnding);
    connect(dialog, &QFileDialog::fileSelected, this, [this, write](const QString& path) {
        try {
            write(path);
        } catch (const RecordError& error) {
            tellOf(path, [] { return Tr::tr("This game cannot be saved"); }, error.problem());
        }
    });
    dialog->open();
}

void GameFiles::warnThatNothingIsSaved(const QString& reason) {
    if (std::exchange(m_hasWarned, true)) {
        return;
    }
    m_sheets.tell(
        [] { return Tr::tr("Nothing can be saved"); },
        [folder = m_keeper.folder().path(), reason] {
            return Tr::tr(
                       "Games and settings cannot be saved in %1. The disk may be full or read-only. You can still play.")
                       .arg(pathInWords(folder)) +
                   (reason.isEmpty() ? QString() : u'\n' + isolated(reason));
        });
}

QFileDialog* GameFiles::openDialog(const QString& title, QFileDialog::AcceptMode mode) {
    auto* dialog = new QFileDialog(m_sheets.ground()->window(), title, m_lastFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    // For Qt's own dialog, where the system has none. It is tiny beside the game.
    dialog->setFont(designFont(18));
    dialog->resize(dialog->parentWidget()->size() * 0.8);
    dialog->setNameFilters(
        {Tr::tr("Gavestan games") + " (*" + recordEnding + u')', Tr::tr("All files") + " (*)"});
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_lastFolder = QFileInfo(path).path(); });
    return dialog;
}

void GameFiles::tellOf(const QString& path, const Phrase& title, const RecordProblem& problem) {
    m_sheets.tell(title, [name = plainName(QFileInfo(path).fileName()), problem] {
        return isolated(name) + u'\n' + describe(problem);
    });
}

} // namespace gavestan
