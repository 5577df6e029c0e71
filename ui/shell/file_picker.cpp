#include "ui/shell/file_picker.h"

#include "core/records/record.h"
#include "core/records/whole_file.h"
#include "ui/present/game_wording.h"

#include <QSplitter>
#include <QStandardPaths>

namespace gavestan {
namespace {

FileType recordType() {
    return {Tr::tr("Gavestan games"), recordEnding};
}

} // namespace

FilePicker::FilePicker(DialogStack& dialogs)
    : m_dialogs(dialogs), m_lastFolder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) {}

void FilePicker::askWhatToOpen() {
    QFileDialog* dialog = openDialog(Tr::tr("Open a game"), QFileDialog::AcceptOpen, recordType());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &FilePicker::chosen);
    dialog->open();
}

void FilePicker::askWhereToSave(const GameKind& kind, const std::function<void(const QString&)>& write) {
    askForAPath(Tr::tr("Save the game"), todaysFileName(kind), recordType(),
                [this, write](const QString& path) {
                    const auto tell = [this, path](const FileProblem& problem) {
                        m_dialogs.tell(Tr::phrase("This game cannot be saved"), FileTrouble{path, problem});
                    };
                    m_saving.start({[write, path] { write(path); }, tell}, Retry::whileSomebodyWaits);
                });
}

void FilePicker::askWhereToExport(const Export& wanted) {
    askForAPath(wanted.title, wanted.name, wanted.type, [this, wanted](const QString& path) {
        const auto tell = [this, path](const FileProblem& problem) {
            m_dialogs.tell(Tr::phrase("This file cannot be saved"), FileTrouble{path, problem});
        };
        m_saving.start({[path, bytes = wanted.content] { replaceFile(path, bytes); }, tell,
                        std::bind_front(wanted.then, path)},
                       Retry::whileSomebodyWaits);
    });
}

QFileDialog* FilePicker::openDialog(const QString& title, QFileDialog::AcceptMode mode,
                                    const FileType& type) {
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
void FilePicker::askForAPath(const QString& title, const QString& name, const FileType& type,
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
                m_dialogs.ask(
                    {Tr::phrase("Replace this file?"),
                     [path] {
                         return Tr::tr("There is already a file called %1.")
                             .arg(isolated(QFileInfo(path).fileName()));
                     },
                     {Dialog::cancel(),
                      {"replace", Tr::phrase("Replace"), "choice-save", [write, path] { write(path); }}}});
            });
    dialog->open();
}

} // namespace gavestan
