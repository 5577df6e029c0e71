#include "ui/kit/hot_spot.h"

#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"

namespace gavestan {

HotSpot::HotSpot(const QString& name, const Phrase& label, Canvas* canvas) : Pressable(canvas) {
    setObjectName(name);
    setLabel(label);
}

void HotSpot::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const QRectF ring = grown(painter.bounds(), -3);
    if (showsFocus()) {
        drawFocusRing(painter, ring, 10);
    } else if (underMouse() && isEnabled()) {
        fillRounded(painter, ring, 10, Qt::transparent, QPen(colour::saffron, 2));
    }
}

} // namespace gavestan
