#include "ui/screens/replay/timeline.h"

#include "ui/kit/art.h"
#include "ui/kit/keys.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"

#include <QMouseEvent>
#include <QStyle>

namespace gavestan {

Timeline::Timeline(Canvas* canvas) : QAbstractSlider(canvas) {
    setOrientation(Qt::Horizontal);
    setLayoutDirection(Qt::LeftToRight);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const QRectF& bounds = painter.bounds();
    const qreal knob = bounds.height();
    const QRectF track(bounds.left() + knob / 2, bounds.center().y() - 7, bounds.width() - knob, 14);
    const qreal reached = track.width() * value() / std::max(1, maximum());
    fillRounded(painter, track, 7, colour::barButton, QPen(colour::emptyPlace, 1.5));
    fillRounded(painter, {track.topLeft(), QSizeF(reached, track.height())}, 7, colour::saffron);
    if (hasFocus() && isKeyboardInUse(*this)) {
        drawFocusRing(painter, grown(bounds, -3), 12);
    }
    drawArt(painter, squareAround({track.left() + reached, track.center().y()}, knob), "token-collected");
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    setSliderPosition(QStyle::sliderValueFromPosition(
        0, maximum(), qRound(event->position().x()) - height() / 2, width() - height()));
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        event->ignore(); // they lead to the buttons
    } else {
        QAbstractSlider::keyPressEvent(event);
    }
}

} // namespace gavestan
