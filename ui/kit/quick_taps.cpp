#include "ui/kit/quick_taps.h"

#include <QCoreApplication>
#include <QMouseEvent>

namespace gavestan {

bool QuickTaps::eventFilter(QObject* watched, QEvent* event) {
    const bool isPress = event->type() == QEvent::MouseButtonPress;
    if (!watched->isWidgetType() || (!isPress && event->type() != QEvent::MouseButtonDblClick)) {
        return false;
    }
    constexpr qreal fingerWidth = 40;
    const auto& tap = dynamic_cast<const QMouseEvent&>(*event);
    if (isPress || (tap.globalPosition() - m_lastPress).manhattanLength() <= fingerWidth) {
        m_lastPress = tap.globalPosition();
        return false;
    }
    QMouseEvent press(QEvent::MouseButtonPress, tap.position(), tap.globalPosition(), tap.button(),
                      tap.buttons(), tap.modifiers(), tap.pointingDevice());
    QCoreApplication::sendEvent(watched, &press);
    event->accept();
    return true;
}

} // namespace gavestan
