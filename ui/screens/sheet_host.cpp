#include "ui/screens/sheet_host.h"

#include "ui/screens/message_sheets.h"

namespace gavestan {

void SheetHost::open(Sheet* sheet, Readers readers) {
    if (readers == Readers::Anybody) {
        emit anybodyMayLook();
    }
    dropSheet();
    m_sheet = sheet;
    connect(sheet, &Sheet::dismissed, this, &SheetHost::close);
    emit opened();
    sheet->open();
}

void SheetHost::close() {
    dropSheet();
    if (m_messages.isEmpty()) {
        emit closed();
    } else {
        tellNext();
    }
}

void SheetHost::tell(const Phrase& title, const Phrase& message) {
    m_messages.emplaceBack(title, message);
    if (m_messages.size() == 1) {
        tellNext();
    }
}

void SheetHost::dropSheet() {
    if (Sheet* previous = std::exchange(m_sheet, nullptr)) {
        previous->disconnect(this);
        previous->dismiss();
    }
}

void SheetHost::tellNext() {
    auto* sheet = new MessageSheet(m_messages.first().first, m_messages.first().second, m_ground);
    connect(sheet, &Sheet::dismissed, this, [this] { m_messages.removeFirst(); });
    open(sheet);
}

} // namespace gavestan
