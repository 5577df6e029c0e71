#pragma once

#include "ui/kit/canvas.h"

#include <functional>

namespace gavestan {

/// Something on a canvas that is drawn afresh each time: it moves, or is too large and plain to be worth
/// keeping.
class PlainDrawing : public QWidget {
    Q_OBJECT

public:
    using Drawing = std::function<void(QPainter& painter)>;

    explicit PlainDrawing(Canvas* canvas);

    void setDrawing(Drawing drawing);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Drawing m_drawing;
};

} // namespace gavestan
