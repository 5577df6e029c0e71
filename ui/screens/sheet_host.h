#pragma once

#include "ui/kit/sheet.h"

#include <QPointer>

namespace gavestan {

/// Opens the window's sheets over whichever screen shows, one at a time.
class SheetHost : public QObject {
    Q_OBJECT

public:
    /// Whether anybody may come to look at a sheet, or only the person whose hand is on show.
    enum class Readers : std::uint8_t { Anybody, HandHolder };

    explicit SheetHost(QWidget* ground) : m_ground(ground) {}

    /// The parent to give a sheet.
    QWidget* ground() const { return m_ground; }
    bool isOpen() const { return !m_sheet.isNull(); }

    /// In place of any that is open.
    void open(Sheet* sheet, Readers readers = Readers::Anybody);
    void close();
    /// A message that must not be lost. It waits for any other message to be read.
    void tell(const Phrase& title, const Phrase& message);

signals:
    void anybodyMayLook();
    void opened();
    void closed();

private:
    void dropSheet();
    void tellNext();

    QWidget* m_ground;
    QPointer<Sheet> m_sheet;
    /// The first is on show, or will be once the sheet that is open has closed.
    QList<std::pair<Phrase, Phrase>> m_messages;
};

} // namespace gavestan
