#include "app/mac_desktop.h"

#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QStyleHints>

namespace gavestan {
namespace {

/// Empty where the usual keys will do. Qt's `CTRL` is the Command key, and its `META` is Control.
QList<QKeySequence> macKeysFor(const QKeySequence& usual) {
    const Qt::Key key = usual[0].key();
    if (key == Qt::Key_F11) { // the system shows the desktop with it
        return {Qt::META | Qt::CTRL | Qt::Key_F};
    }
    if (key >= Qt::Key_F1 && key <= Qt::Key_F9) { // on a laptop these need fn
        return {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + (key - Qt::Key_F1)), usual};
    }
    if (usual == QKeySequence(Qt::CTRL | Qt::Key_Y)) {
        return {Qt::SHIFT | Qt::CTRL | Qt::Key_Z, usual};
    }
    return {};
}

} // namespace

MacDesktop::MacDesktop(const Shell& shell) : m_picker(shell.picker) {
    // The system moves an action with a role into the application menu, and gives it its words and its keys.
    QMenu* menu = m_menuBar.addMenu(QString());
    for (Action* action : shell.actions.all()) {
        if (action->menuRole() != QAction::NoRole) {
            menu->addAction(action);
        }
        action->useMacKeys(macKeysFor(action->shortcut()));
    }
    // By the system's default, Tab reaches only text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    QCoreApplication::instance()->installEventFilter(this);
}

bool MacDesktop::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    emit m_picker.chosen(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

} // namespace gavestan
