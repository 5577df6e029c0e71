#pragma once

#include "ui/kit/canvas.h"

#include <QListView>

#include <functional>

namespace gavestan {

/// A view of a model on a canvas: cells of one size, drawn in design pixels, scrolled by wheel or by touch.
class ScrollList : public QListView {
    Q_OBJECT

public:
    /// The delegate's painting. It takes all that it shows from `index`.
    using CellDrawing = std::function<void(QPainter& painter, const QRectF& cell, const QModelIndex& index)>;

    ScrollList(QSizeF cell, CellDrawing drawing, Canvas* canvas);

    QSizeF cell() const { return m_cell; }
    /// Makes the cells as wide as fits in a list of this width.
    void fitRows(qreal width, qreal rowHeight, int columns = 1);

    /// Takes this much of the list's width, in design pixels.
    static constexpr int scrollBarWidth = 14;

    /// A row is chosen by a tap, by Enter or Space, or by a screen reader.
    void whenChosen(const std::function<void(const QModelIndex&)>& choose);

    /// A tap on this part of a cell does this instead.
    void whenCornerTapped(const QRectF& corner, const std::function<void(const QModelIndex&)>& tap);
    /// Runs `word` now, and again whenever the language changes.
    void whenWorded(const std::function<void()>& word);
    /// Names the list for screen readers.
    void setName(const Phrase& name);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    QSizeF m_cell;
    std::function<void(const QModelIndex&)> m_choose;
    QRectF m_corner;
    std::function<void(const QModelIndex&)> m_tapCorner;
    bool m_isInCorner = false;
    std::function<void()> m_word;
};

} // namespace gavestan
