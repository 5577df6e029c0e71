#include "ui/kit/window_place.h"

#include "ui/kit/canvas.h"

#include <QGuiApplication>
#include <QScreen>

namespace gavestan {

void restoreOnScreen(QWidget& window, const QByteArray& saved) {
    constexpr int titleBar = 40;
    const auto roomOn = [](const QScreen* screen) {
        return screen->availableGeometry().adjusted(0, titleBar, 0, 0);
    };
    if (!window.restoreGeometry(saved)) {
        window.resize(designSize.toSize().boundedTo(roomOn(window.screen()).size()));
        return;
    }
    // Qt is content if a sliver of the window shows.
    QRect place = window.geometry();
    const QScreen* screen = QGuiApplication::screenAt(place.center());
    if (window.isMaximized() || window.isFullScreen() ||
        (screen != nullptr && screen->availableGeometry().contains(place))) {
        return;
    }
    const QRect room = roomOn(screen != nullptr ? screen : QGuiApplication::primaryScreen());
    place.setSize(place.size().boundedTo(room.size()).expandedTo(window.minimumSize()));
    place.moveTo(std::max(room.left(), std::min(place.left(), room.right() + 1 - place.width())),
                 std::max(room.top(), std::min(place.top(), room.bottom() + 1 - place.height())));
    window.setGeometry(place);
}

void setFullScreen(QWidget& window, bool fullScreen) {
    window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, fullScreen));
}

} // namespace gavestan
