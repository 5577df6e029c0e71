#pragma once

#include "ui/kit/canvas.h"

namespace gavestan {

/// The panel that a page of the record book lies on. Its children are placed from its own corner.
class BookPage : public Canvas {
    Q_OBJECT

public:
    /// It is always this wide inside, and as high as its place allows.
    static constexpr qreal designWidth = 924;

    explicit BookPage(Canvas* book);

    void putAt(const QRectF& place);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace gavestan
