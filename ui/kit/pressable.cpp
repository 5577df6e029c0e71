#include "ui/kit/pressable.h"

#include "ui/kit/keys.h"

namespace gavestan {

Pressable::Pressable(Canvas* canvas) : QAbstractButton(canvas) {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void Pressable::setLabel(const Phrase& label) {
    m_label = label;
    if (const QString words = this->label(); words != accessibleName()) {
        setAccessibleName(words); // which tells screen readers that it has changed
        update();
    }
}

QString Pressable::label() const {
    const LanguageScope canvases(Canvas::readerOf(*this));
    const LanguageScope readers(m_language);
    return textOf(m_label);
}

QString Pressable::description() const {
    const LanguageScope canvases(Canvas::readerOf(*this));
    const LanguageScope readers(m_language);
    return textOf(m_description);
}

void Pressable::setLanguage(std::optional<Language> language) {
    if (std::exchange(m_language, language) != language) {
        update();
    }
}

QAccessible::Role Pressable::accessibleRole() const {
    return isCheckable() ? QAccessible::RadioButton : QAccessible::Button;
}

void Pressable::setUsable(bool isUsable) {
    if (!isUsable) {
        giveUpFocus();
    }
    setEnabled(isUsable);
}

bool Pressable::event(QEvent* event) {
    // Qt's disabled buttons swallow clicks. Ours let them through to the table, where a click skips.
    return isEnabled() ? QAbstractButton::event(event)
                       : QWidget::event(event); // NOLINT(bugprone-parent-virtual-call)
}

void Pressable::focusInEvent(QFocusEvent* event) {
    // Qt's buttons take the other options of their group out of the keyboard's reach.
    QWidget::focusInEvent(event); // NOLINT(bugprone-parent-virtual-call)
}

void Pressable::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_countsDoubleClicks) {
        QAbstractButton::mouseDoubleClickEvent(event);
    }
}

void Pressable::keyPressEvent(QKeyEvent* event) {
    if (isArrowKey(*event)) {
        event->ignore(); // the screen knows what lies that way
    } else if (!isEnterKey(*event)) {
        QAbstractButton::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        click();
    }
}

bool Pressable::showsFocus() const {
    return hasFocus() && isKeyboardInUse(*this);
}

void Pressable::giveUpFocus() {
    if (window()->focusWidget() == this) {
        parentWidget()->setFocus();
    }
}

} // namespace gavestan
