#include "app/mac_desktop.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace gavestan {

MacDesktop::MacDesktop(MainWindow& window) : m_window(window) {
    // The system moves an action with a role into the application menu, and gives it its words and its keys.
    QMenu* menu = m_menuBar.addMenu(QString());
    const auto add = [&](QAction::MenuRole role, auto slot) {
        QAction* action = menu->addAction(QString());
        action->setMenuRole(role);
        connect(action, &QAction::triggered, &window, slot);
    };
    add(QAction::AboutRole, &MainWindow::showAbout);
    add(QAction::PreferencesRole, &MainWindow::showSettings);
    add(QAction::QuitRole, &MainWindow::close);
    QCoreApplication::instance()->installEventFilter(this);
}

bool MacDesktop::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    m_window.openFile(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

} // namespace gavestan
