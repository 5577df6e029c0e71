#include "ui/shell/dialog_stack.h"

#include "ui/shell/message_dialogs.h"

namespace gavestan {

void DialogStack::open(Dialog* dialog, Readers readers) {
    if (readers == Readers::Anybody) {
        emit anybodyMayLook();
    }
    dropDialog();
    m_dialog = dialog;
    connect(dialog, &Dialog::dismissed, this, &DialogStack::close);
    emit opened();
    dialog->open();
}

void DialogStack::close() {
    dropDialog();
    if (m_messages.isEmpty()) {
        emit closed();
    } else {
        tellNext();
    }
}

void DialogStack::tell(const Phrase& title, const Phrase& message) {
    m_messages.emplaceBack(title, message);
    if (m_messages.size() == 1) {
        tellNext();
    }
}

void DialogStack::dropDialog() {
    if (Dialog* previous = std::exchange(m_dialog, nullptr)) {
        previous->disconnect(this);
        previous->dismiss();
    }
}

void DialogStack::tellNext() {
    auto* dialog = new MessageDialog(m_messages.first().first, m_messages.first().second, m_ground);
    connect(dialog, &Dialog::dismissed, this, [this] { m_messages.removeFirst(); });
    open(dialog);
}

} // namespace gavestan
