#pragma once

#include "ui/kit/canvas.h"

namespace gavestan {

/// The panel that a page of the record book lies on. Its children are placed from its own corner.
class BookPage : public Canvas {
    Q_OBJECT

public:
    explicit BookPage(Canvas* book);

    void putAt(const QRectF& place);

protected:
    bool isNarrow() const { return frame().width() < 920; }
    /// Inside its edge.
    QRectF inside() const { return frame().adjusted(12, 12, -12, -12); }

    void paintEvent(QPaintEvent* event) override;
};

} // namespace gavestan
