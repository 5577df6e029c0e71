#include "ui/kit/input_watch.h"

#include "ui/kit/keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QStyleHints>
#include <QWidget>

namespace gavestan {
namespace {

void setKeyboardInUse(bool isInUse) {
    if (QWidget* focus = QApplication::focusWidget()) {
        noteKeyboardInUse(*focus, isInUse);
        focus->update();
    }
}

} // namespace

const InputWatch& InputWatch::instance() {
    QCoreApplication* application = QCoreApplication::instance();
    auto* watch = application->findChild<InputWatch*>(QString(), Qt::FindDirectChildrenOnly);
    if (watch == nullptr) {
        watch = new InputWatch(application);
        application->installEventFilter(watch);
    }
    return *watch;
}

bool InputWatch::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWindowType()) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        const auto& click = dynamic_cast<const QMouseEvent&>(*event);
        const QPoint place = click.position().toPoint();
        notePress(click.timestamp(), m_lastClick);
        m_repeats = (std::exchange(m_lastPlace, place) - place).manhattanLength() <
                        QApplication::startDragDistance() &&
                    m_repeats;
        setKeyboardInUse(false);
    } else if (event->type() == QEvent::KeyPress) {
        const auto& key = dynamic_cast<const QKeyEvent&>(*event);
        if (isPressKey(key)) {
            notePress(key.timestamp(), m_lastKey);
        }
        // Not Space: somebody with a mouse may tap it to skip, and must not find a button under it.
        const bool isTab = key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab;
        if (isTab || isEnterKey(key) || isArrowKey(key) || digitOf(key)) {
            setKeyboardInUse(true);
        }
    }
    return false;
}

void InputWatch::notePress(quint64 time, quint64& previous) {
    const auto interval = static_cast<quint64>(QGuiApplication::styleHints()->mouseDoubleClickInterval());
    m_isHasty = previous != 0 && time - previous < interval;
    m_repeats = previous != 0 && time - previous < 1000;
    previous = time;
}

} // namespace gavestan
