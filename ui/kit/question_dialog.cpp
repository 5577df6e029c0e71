#include "ui/kit/question_dialog.h"

namespace gavestan {

QuestionDialog::QuestionDialog(const Content& content, QWidget* parent) : Dialog(content.title, 740, parent) {
    QWidget* art = content.art.isEmpty() ? nullptr : makeArt(content.art, this);
    Label* message =
        content.message
            ? addLabel(content.message, {24, colour::ink, art != nullptr ? Align::Start : Align::Centre})
            : nullptr;
    setBody([=](qreal width) {
        return lay::narrowed(
            lay::row({{lay::box(art, {140, 150}), message != nullptr ? 0 : 1}, {lay::words(message, 150)}},
                     20),
            width - 24, width);
    });
    setAccessibleText({QAccessible::Dialog, content.title, content.message});
    addButtonRow(content.answers);
    if (content.addressee) {
        setReader(*content.addressee);
        setFirstFocus(nullptr); // one person's Enter must not answer for the next
    }
}

} // namespace gavestan
