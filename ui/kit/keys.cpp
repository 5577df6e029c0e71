#include "ui/kit/keys.h"

#include <QVariant>

#include <limits>

namespace gavestan {
namespace {

/// A property of the window. Newer Qt clears its own `WA_KeyboardFocusChange` when a program moves the focus.
constexpr const char* keyboardInUse = "keyboardInUse";

/// A widget's place, turned so that the arrow points along x.
QRect placeAlong(const QWidget& widget, int arrow) {
    const QRect rect(widget.mapTo(widget.window(), QPoint()), widget.size());
    const QRect turned = arrow == Qt::Key_Up || arrow == Qt::Key_Down
                             ? QRect(rect.y(), rect.x(), rect.height(), rect.width())
                             : rect;
    return arrow == Qt::Key_Left || arrow == Qt::Key_Up
               ? turned.translated(-turned.left() - turned.right(), 0)
               : turned;
}

/// Straying to the side counts for more than going on. Empty for what is not ahead.
std::optional<int> distanceAhead(const QRect& from, const QRect& to) {
    if (to.center().x() <= from.right() || to.left() <= from.center().x()) {
        return std::nullopt;
    }
    const int gap = std::max(0, to.left() - from.right());
    const int aside = std::max({0, to.top() - from.bottom(), from.top() - to.bottom()});
    return 8 * gap + 32 * aside + std::abs(to.center().y() - from.center().y());
}

} // namespace

bool isEnterKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool isPressKey(const QKeyEvent& event) {
    return isEnterKey(event) || event.key() == Qt::Key_Space;
}

bool isArrowKey(const QKeyEvent& event) {
    return event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down;
}

std::optional<int> digitOf(const QKeyEvent& event) {
    const int digit = event.text().size() == 1 ? event.text().front().digitValue() : -1;
    return digit >= 0 && !event.modifiers().testFlag(Qt::ControlModifier) ? std::optional(digit)
                                                                          : std::nullopt;
}

QList<QKeySequence> withControl(QKeySequence::StandardKey usual, char16_t latin, char16_t persian) {
    QList<QKeySequence> keys{Qt::CTRL | static_cast<Qt::Key>(latin),
                             Qt::CTRL | static_cast<Qt::Key>(persian)};
    for (const QKeySequence& key : QKeySequence::keyBindings(usual)) {
        if (!keys.contains(key)) {
            keys.append(key);
        }
    }
    return keys;
}

bool isKeyboardInUse(const QWidget& widget) {
    return widget.window()->property(keyboardInUse).toBool();
}

void noteKeyboardInUse(const QWidget& widget, bool isInUse) {
    widget.window()->setProperty(keyboardInUse, isInUse);
}

bool canTakeFocus(const QWidget& widget) {
    return widget.isVisible() && widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0;
}

void focusToward(const QWidget& scope, const QKeyEvent& arrow) {
    const QWidget* focus = scope.window()->focusWidget();
    if (focus == nullptr) {
        return;
    }
    // From a whole screen, as from its middle.
    QRect from = placeAlong(*focus, arrow.key());
    if (!canTakeFocus(*focus)) {
        from = QRect(from.center(), QSize(1, 1));
    }
    QWidget* nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (QWidget* widget : scope.findChildren<QWidget*>()) {
        const auto distance =
            canTakeFocus(*widget) ? distanceAhead(from, placeAlong(*widget, arrow.key())) : std::nullopt;
        if (distance && *distance < least) {
            least = *distance;
            nearest = widget;
        }
    }
    if (nearest != nullptr) {
        nearest->setFocus(Qt::OtherFocusReason);
    }
}

} // namespace gavestan
