#include "ui/shell/navigator.h"

namespace gavestan {

Navigator::Navigator(QStackedWidget& pages, DialogStack& dialogs, Actions& actions)
    : m_pages(pages), m_dialogs(dialogs), m_actions(actions) {
    dialogs.askForReader([this] { return hasScreen() ? current().reader() : TextPreferences(); });
    connect(&dialogs, &DialogStack::changed, this, &Navigator::settle);
    connect(&dialogs, &DialogStack::anybodyMayLook, this, [this] {
        if (!m_stack.isEmpty()) {
            current().hideSecrets();
        }
    });
}

/// The screens go now, while all that they use is still there.
Navigator::~Navigator() {
    m_dialogs.disconnect(this);
    m_stack.clear();
    m_pages.hide(); // or each screen would be shown as the one before it goes
    while (m_pages.count() > 0) {
        delete m_pages.widget(0);
    }
}

void Navigator::show(Screen& kept) {
    while (!m_stack.isEmpty()) {
        retireTop();
    }
    m_stack.append(&kept);
    m_pages.setCurrentWidget(&kept.widget());
    m_dialogs.closeAll();
    kept.keyCanvas().takeFocus(); // Qt has given it to whatever comes first
    refresh();
}

void Navigator::push(Screen* screen) {
    current().hideSecrets();
    m_stack.append(screen);
    m_pages.addWidget(&screen->widget());
    showTop();
}

void Navigator::replaceTop(Screen* screen) {
    retireTop();
    push(screen);
}

void Navigator::pop() {
    retireTop();
    showTop();
}

void Navigator::refresh() {
    if (!m_stack.isEmpty()) {
        m_actions.offer(current().commands());
        emit refreshed();
    }
}

void Navigator::focusFront() {
    Canvas* front = &current().keyCanvas();
    if (Dialog* dialog = m_dialogs.top()) {
        dialog->raise();
        front = dialog;
    }
    const QWidget* focus = m_pages.window()->focusWidget();
    if (focus == front || !front->isAncestorOf(focus)) {
        front->takeFocus();
    }
}

void Navigator::setOutOfSight(bool isOutOfSight) {
    if (std::exchange(m_isOutOfSight, isOutOfSight) != isOutOfSight) {
        settle();
    }
}

void Navigator::retireTop() {
    Screen* screen = m_stack.takeLast();
    if (!m_kept.contains(screen)) {
        screen->setCovered(true);
        screen->widget().deleteLater(); // it may be one of its own buttons that ends it
    }
}

void Navigator::showTop() {
    m_pages.setCurrentWidget(&current().widget());
    m_dialogs.closeWindowDialog();
    refresh();
}

void Navigator::settle() {
    if (m_stack.isEmpty()) {
        return;
    }
    focusFront();
    for (Screen* screen : QList(m_stack)) {
        screen->setCovered(screen != &current() || m_dialogs.coversScreen() || m_isOutOfSight);
    }
}

} // namespace gavestan
