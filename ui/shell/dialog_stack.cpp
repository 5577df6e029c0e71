#include "ui/shell/dialog_stack.h"

#include "ui/present/file_wording.h"

namespace gavestan {

void DialogStack::tell(const Phrase& title, const Phrase& message) {
    m_waitingMessages.emplaceBack(title, message);
    tellNext();
}

void DialogStack::tell(const Phrase& title, const FileTrouble& trouble) {
    tell(title, [trouble] { return describe(trouble); });
}

void DialogStack::closeWindowDialog() {
    drop(m_windowDialog);
    emit changed();
}

void DialogStack::closeDialogOn(const QWidget& screen) {
    drop(m_screenDialogs[&screen]);
    emit changed();
}

void DialogStack::closeAll() {
    for (auto& [screen, dialog] : std::exchange(m_screenDialogs, {})) {
        drop(dialog);
    }
    closeWindowDialog();
}

Dialog* DialogStack::top() const {
    if (coversScreen()) {
        return m_message.isNull() ? m_windowDialog : m_message;
    }
    const auto own = m_screenDialogs.find(m_screens.currentWidget());
    return own == m_screenDialogs.end() ? nullptr : own->second.data();
}

void DialogStack::present(Dialog& dialog) {
    connect(&dialog, &Dialog::dismissed, this, [this, &dialog] {
        forget(dialog);
        tellNext();
        emit changed();
    });
    if (!dialog.hasReader()) {
        dialog.setReader(m_reader());
    }
    dialog.open();
    emit changed();
}

/// Dismisses a dialog without a word, so that the table does not stir between one dialog and the next.
void DialogStack::drop(QPointer<Dialog>& tier) {
    if (Dialog* dialog = std::exchange(tier, nullptr)) {
        dialog->disconnect(this);
        dialog->dismiss();
    }
}

void DialogStack::forget(const Dialog& dismissed) {
    std::erase_if(m_screenDialogs, [&](const auto& own) { return own.second == &dismissed; });
    for (QPointer<Dialog>* tier : {&m_windowDialog, &m_message}) {
        if (*tier == &dismissed) {
            tier->clear();
        }
    }
}

void DialogStack::tellNext() {
    if (m_message.isNull() && !m_waitingMessages.isEmpty()) {
        emit anybodyMayLook();
        const auto [title, message] = m_waitingMessages.takeFirst();
        show(m_message, new QuestionDialog({title, message}, &m_screens));
    }
}

} // namespace gavestan
