#include "ui/shell/message_dialogs.h"

namespace gavestan {

MessageDialog::MessageDialog(const Phrase& title, const Phrase& message, QWidget* parent)
    : Dialog(title, {820, 340}, parent) {
    put(makeLabel(message, {22}, this), {36, 76, 748, 168});
    setAccessibleText({QAccessible::Dialog, title, message});
    addButtonRow({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

QuestionDialog::QuestionDialog(const Content& content, QWidget* parent)
    : Dialog(content.title, {820, 320}, parent) {
    if (content.art.isEmpty()) {
        put(makeLabel(content.message, {24}, this), {36, 80, 748, 140});
    } else {
        put(makePicture(content.art, this), {48, 80, 140, 140});
        put(makeLabel(content.message, {26, colour::ivory, Align::Start}, this), {212, 80, 572, 140});
    }
    setAccessibleText({QAccessible::Dialog, content.title, content.message});
    addButtonRow(content.answers);
    if (content.addressee) {
        setLanguage(content.addressee->language);
        setFirstFocus(nullptr); // one person's Enter must not answer for the next
    }
}

} // namespace gavestan
