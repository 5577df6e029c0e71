#include "ui/kit/stage.h"

#include "ui/kit/keys.h"

namespace gavestan {

Stage::Stage(QWidget* parent) : Landmark(parent) {}

Stage& Stage::of(const QWidget& child) {
    return dynamic_cast<Stage&>(*child.parentWidget());
}

void Stage::setFrame(const QRectF& frame) {
    m_frame = frame;
    placeAll();
}

qreal Stage::scale() const {
    return std::max(0.01, std::min(width() / m_frame.width(), height() / m_frame.height()));
}

QTransform Stage::toPixels() const {
    const qreal factor = scale();
    const QPointF shift = QRectF(rect()).center() - m_frame.center() * factor;
    return {factor, 0, 0, factor, shift.x(), shift.y()};
}

void Stage::coverParent() {
    parentWidget()->installEventFilter(this);
    setGeometry(parentWidget()->rect());
}

void Stage::takeFocus() {
    const bool startsOnAChild =
        isKeyboardInUse(*this) && !m_firstFocus.isNull() && canTakeFocus(*m_firstFocus);
    (startsOnAChild ? m_firstFocus.data() : this)->setFocus();
}

bool Stage::passFocusToFirst() {
    if (!hasFocus()) {
        return false;
    }
    noteKeyboardInUse(*this);
    takeFocus();
    return !hasFocus();
}

bool Stage::focusNextPrevChild(bool next) {
    return (next && passFocusToFirst()) || Landmark::focusNextPrevChild(next);
}

void Stage::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(isArrowKey(*event) && passFocusToFirst());
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    placeAll();
}

void Stage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LayoutDirectionChange) {
        placeAll();
    }
    Landmark::changeEvent(event);
}

void Stage::childEvent(QChildEvent* event) {
    if (event->removed()) {
        m_places.remove(event->child());
    }
    Landmark::childEvent(event);
}

bool Stage::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return Landmark::eventFilter(watched, event);
}

void Stage::setPlace(QWidget* child, const Place& place) {
    m_places.insert(child, place);
    child->setGeometry(pixelsOf(place));
}

QRect Stage::pixelsOf(const Place& place) const {
    QRectF rect = place.rect;
    if (place.side == Side::Mirrored && isRightToLeft()) {
        rect.moveRight(m_frame.left() + m_frame.right() - rect.left());
    }
    return toPixels().mapRect(rect).toRect();
}

void Stage::placeAll() {
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (const auto place = m_places.constFind(child); place != m_places.constEnd()) {
            child->setGeometry(pixelsOf(*place));
        }
    }
}

DesignPainter::DesignPainter(QPaintDevice* device, const QWidget& widget) : QPainter(device) {
    const QTransform toPixels = Stage::of(widget).toPixels();
    m_bounds = toPixels.inverted().mapRect(QRectF(widget.geometry()));
    setRenderHints(Antialiasing | SmoothPixmapTransform);
    setTransform(toPixels * QTransform::fromTranslate(-widget.x(), -widget.y()));
}

} // namespace gavestan
