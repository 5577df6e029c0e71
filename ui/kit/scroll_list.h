#pragma once

#include "ui/kit/stage.h"

#include <QListView>

#include <functional>

namespace gavestan {

/// A view of a model on a stage: cells of one size, drawn in design pixels, scrolled by wheel or by touch.
class ScrollList : public QListView {
    Q_OBJECT

public:
    using CellDrawing = std::function<void(QPainter& painter, const QRectF& cell, const QModelIndex& index)>;

    ScrollList(QSizeF cell, CellDrawing drawing, Stage* stage);

    /// Takes this much of the list's width, in design pixels.
    static constexpr int scrollBarWidth = 14;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
};

} // namespace gavestan
