#pragma once

#include "ui/kit/canvas.h"

namespace gavestan {

/// The panel that a page of the record book lies on. Its children are placed from its own corner.
class BookPage : public Canvas {
    Q_OBJECT

public:
    static constexpr QRectF designPlace{312, 144, 924, 544};

    explicit BookPage(Canvas* book);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace gavestan
