#pragma once

#include "core/game/game_kind.h"
#include "ui/shell/dialog_stack.h"
#include "ui/shell/retry.h"

#include <QFileDialog>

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
    std::function<void(const QString& path)> then = [](const QString& /*path*/) {};
};

/// Asks which file to open, or where to save one, anywhere outside the data folder.
class FilePicker : public QObject {
    Q_OBJECT

public:
    explicit FilePicker(DialogStack& dialogs);

    void askWhatToOpen();
    /// `write` is given the path, and throws `FileError`.
    void askWhereToSave(const GameKind& kind, const std::function<void(const QString&)>& write);
    void askWhereToExport(const Export& wanted);

signals:
    void chosen(const QString& path);

private:
    QFileDialog* openDialog(const QString& title, QFileDialog::AcceptMode mode, const FileType& type);
    /// `write` is given a path with the type's ending.
    void askForAPath(const QString& title, const QString& name, const FileType& type,
                     const std::function<void(const QString&)>& write);

    DialogStack& m_dialogs;
    Retry m_saving{this};
    QString m_lastFolder;
};

} // namespace gavestan
