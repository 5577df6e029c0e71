#include "ui/shell/message_dialogs.h"

namespace gavestan {

MessageDialog::MessageDialog(const Phrase& title, const Phrase& message, QWidget* parent)
    : Dialog(title, {740, 360}, parent) {
    put(makeLabel(message, {22, colour::ink}, this), {32, 76, 676, 188});
    setAccessibleText({QAccessible::Dialog, title, message});
    addButtonRow({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

QuestionDialog::QuestionDialog(const Content& content, QWidget* parent)
    : Dialog(content.title, {740, 330}, parent) {
    if (content.art.isEmpty()) {
        put(makeLabel(content.message, {24, colour::ink}, this), {32, 80, 676, 150});
    } else {
        put(makePicture(content.art, this), {36, 84, 140, 140});
        put(makeLabel(content.message, {26, colour::ink, Align::Start}, this), {196, 80, 516, 150});
    }
    setAccessibleText({QAccessible::Dialog, content.title, content.message});
    addButtonRow(content.answers);
    if (content.addressee) {
        setReader(*content.addressee);
        setFirstFocus(nullptr); // one person's Enter must not answer for the next
    }
}

} // namespace gavestan
