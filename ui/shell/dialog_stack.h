#pragma once

#include "ui/kit/dialog.h"

#include <QPointer>

namespace gavestan {

/// Opens the window's dialogs over whichever screen shows, one at a time.
class DialogStack : public QObject {
    Q_OBJECT

public:
    /// Whether anybody may come to look at a dialog, or only the person whose hand is on show.
    enum class Readers : std::uint8_t { Anybody, HandHolder };

    explicit DialogStack(QWidget* ground) : m_ground(ground) {}

    /// The parent to give a dialog.
    QWidget* ground() const { return m_ground; }
    bool isOpen() const { return !m_dialog.isNull(); }

    /// In place of any that is open.
    void open(Dialog* dialog, Readers readers = Readers::Anybody);
    void close();
    /// A message that must not be lost. It waits for any other message to be read.
    void tell(const Phrase& title, const Phrase& message);

signals:
    void anybodyMayLook();
    void opened();
    void closed();

private:
    void dropDialog();
    void tellNext();

    QWidget* m_ground;
    QPointer<Dialog> m_dialog;
    /// The first is on show, or will be once the dialog that is open has closed.
    QList<std::pair<Phrase, Phrase>> m_messages;
};

} // namespace gavestan
