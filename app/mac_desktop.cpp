#include "app/mac_desktop.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace gavestan {

MacDesktop::MacDesktop(const Shell& shell) : m_files(shell.files) {
    // The system moves an action with a role into the application menu, and gives it its words and its keys.
    QMenu* menu = m_menuBar.addMenu(QString());
    for (Action* action : shell.actions.all()) {
        if (action->menuRole() != QAction::NoRole) {
            menu->addAction(action);
        }
    }
    QCoreApplication::instance()->installEventFilter(this);
}

bool MacDesktop::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    emit m_files.chosen(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

} // namespace gavestan
