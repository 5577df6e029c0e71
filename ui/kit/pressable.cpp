#include "ui/kit/pressable.h"

#include <QKeyEvent>

namespace gavestan {

Pressable::Pressable(Stage* stage) : QAbstractButton(stage) {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void Pressable::setLabel(const Phrase& label) {
    m_label = label;
    setAccessibleName(this->label());
    update();
}

bool Pressable::event(QEvent* event) {
    // Qt's disabled buttons swallow clicks. Ours let them through to the table, where a click skips.
    return isEnabled() ? QAbstractButton::event(event)
                       : QWidget::event(event); // NOLINT(bugprone-parent-virtual-call)
}

void Pressable::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        setAccessibleName(label());
    }
    QAbstractButton::changeEvent(event);
}

void Pressable::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_countsDoubleClicks) {
        QAbstractButton::mouseDoubleClickEvent(event);
    }
}

void Pressable::keyPressEvent(QKeyEvent* event) {
    if (!isEnterKey(*event)) {
        QAbstractButton::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        click();
    }
}

bool Pressable::showsFocus() const {
    return hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

bool isEnterKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace gavestan
