#pragma once

#include "ui/kit/accessible_widget.h"
#include "ui/kit/canvas.h"

namespace gavestan {

/// Something on a canvas that is only looked at, and is drawn afresh each time: it moves, or is so large and
/// plain that a picture of it would cost more than the drawing.
class PlainDrawing : public AccessibleWidget {
    Q_OBJECT

public:
    /// `bounds` is what the drawing covers, in design coordinates.
    using Drawing = std::function<void(QPainter& painter, const QRectF& bounds)>;

    PlainDrawing(Drawing drawing, Canvas* canvas);

    /// When all of a change lies within `part`, which is in design coordinates.
    void updatePart(const QRectF& part);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Drawing m_drawing;
};

} // namespace gavestan
