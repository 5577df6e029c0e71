#include "ui/kit/canvas.h"

#include "ui/kit/keys.h"

#include <QCoreApplication>

namespace gavestan {

Canvas::Canvas(QWidget* parent) : AccessibleWidget(parent) {}

Canvas& Canvas::of(const QWidget& child) {
    return dynamic_cast<Canvas&>(*child.parentWidget());
}

void Canvas::setFrame(const QRectF& frame) {
    m_frame = frame;
    placeAll();
}

QRectF Canvas::frame() const {
    return m_frame ? *m_frame : screenFrame(size());
}

qreal Canvas::scale() const {
    const QRectF shown = frame();
    return std::max(0.01, std::min(width() / shown.width(), height() / shown.height()));
}

QTransform Canvas::toPixels() const {
    const qreal factor = scale();
    const QPointF shift = QRectF(rect()).center() - frame().center() * factor;
    return {factor, 0, 0, factor, shift.x(), shift.y()};
}

void Canvas::setReader(const TextPreferences& reader) {
    if (std::exchange(m_reader, reader) == reader) {
        return;
    }
    if (reader.language && !m_keepsDirection) {
        const LanguageScope theirs(reader);
        setLayoutDirection(readingDirection());
    } else if (testAttribute(Qt::WA_SetLayoutDirection)) {
        unsetLayoutDirection();
    }
    arrange();
    for (QWidget* child : findChildren<QWidget*>()) {
        QEvent reworded(QEvent::LanguageChange);
        QCoreApplication::sendEvent(child, &reworded);
    }
}

TextPreferences Canvas::readerOf(const QWidget& widget) {
    for (const QWidget* outer = &widget; outer != nullptr; outer = outer->parentWidget()) {
        if (const auto* canvas = qobject_cast<const Canvas*>(outer); canvas != nullptr && canvas->m_reader) {
            return *canvas->m_reader;
        }
    }
    return {};
}

void Canvas::coverParent() {
    parentWidget()->installEventFilter(this);
    setGeometry(parentWidget()->rect());
}

void Canvas::takeFocus() {
    const bool startsOnAChild =
        isKeyboardInUse(*this) && !m_firstFocus.isNull() && canTakeFocus(*m_firstFocus);
    (startsOnAChild ? m_firstFocus.data() : this)->setFocus();
}

bool Canvas::passFocusToFirst() {
    if (!hasFocus()) {
        return false;
    }
    noteKeyboardInUse(*this);
    takeFocus();
    return !hasFocus();
}

bool Canvas::focusNextPrevChild(bool next) {
    return (next && passFocusToFirst()) || AccessibleWidget::focusNextPrevChild(next);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(isArrowKey(*event) && passFocusToFirst());
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    placeAll();
}

void Canvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LayoutDirectionChange) {
        arrange();
        placeAll();
    }
    AccessibleWidget::changeEvent(event);
}

void Canvas::childEvent(QChildEvent* event) {
    if (event->removed()) {
        m_placements.remove(event->child());
    }
    AccessibleWidget::childEvent(event);
}

bool Canvas::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return AccessibleWidget::eventFilter(watched, event);
}

void Canvas::setPlacement(QWidget* child, const Placement& place) {
    m_placements.insert(child, place);
    child->setGeometry(pixelsOf(place));
}

QRect Canvas::pixelsOf(const Placement& place) const {
    QRectF rect = place.rect;
    if (place.side == Side::Mirrored && isRightToLeft()) {
        rect.moveRight(frame().left() + frame().right() - rect.left());
    }
    return toPixels().mapRect(rect).toRect();
}

void Canvas::placeAll() {
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (const auto place = m_placements.constFind(child); place != m_placements.constEnd()) {
            child->setGeometry(pixelsOf(*place));
        }
    }
}

DesignPainter::DesignPainter(QPaintDevice* device, const QWidget& widget)
    : QPainter(device), m_reader(Canvas::readerOf(widget)), m_direction(widget.layoutDirection()) {
    const QTransform toPixels = Canvas::of(widget).toPixels();
    m_bounds = toPixels.inverted().mapRect(QRectF(widget.geometry()));
    setRenderHints(Antialiasing | SmoothPixmapTransform);
    setTransform(toPixels * QTransform::fromTranslate(-widget.x(), -widget.y()));
}

} // namespace gavestan
