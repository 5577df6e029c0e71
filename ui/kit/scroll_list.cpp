#include "ui/kit/scroll_list.h"

#include "ui/kit/keys.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"

#include <QAbstractItemDelegate>
#include <QMouseEvent>
#include <QScrollBar>
#include <QScroller>

namespace gavestan {
namespace {

class CellDelegate : public QAbstractItemDelegate {
public:
    CellDelegate(ScrollList::CellDrawing drawing, ScrollList* list)
        : QAbstractItemDelegate(list), m_drawing(std::move(drawing)), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {static_cast<int>(m_list->cell().width() * scale()),
                static_cast<int>(m_list->cell().height() * scale())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PainterState state(*painter);
        const ReaderScope reader(Canvas::readerOf(*m_list));
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->translate(option.rect.topLeft());
        painter->scale(scale(), scale());
        const QRectF cell({}, m_list->cell());
        m_drawing(*painter, cell, index);
        if (option.state.testFlag(QStyle::State_HasFocus) && isKeyboardInUse(*option.widget)) {
            drawFocusRing(*painter, grown(cell, -3), 12);
        }
    }

private:
    qreal scale() const { return Canvas::of(*m_list).scale(); }

    ScrollList::CellDrawing m_drawing;
    const ScrollList* m_list;
};

} // namespace

ScrollList::ScrollList(QSizeF cell, CellDrawing drawing, Canvas* canvas) : QListView(canvas), m_cell(cell) {
    setItemDelegate(new CellDelegate(std::move(drawing), this));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAttribute(Qt::WA_NoMousePropagation);
    viewport()->setAutoFillBackground(false);
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
}

void ScrollList::fitRows(qreal width, qreal rowHeight, int columns) {
    m_cell = {(width - scrollBarWidth) / columns - 2, rowHeight};
    scheduleDelayedItemsLayout();
}

void ScrollList::whenChosen(const std::function<void(const QModelIndex&)>& choose) {
    m_choose = choose;
    setSelectionMode(SingleSelection);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { (m_isInCorner ? m_tapCorner : m_choose)(index); });
    viewport()->setCursor(Qt::PointingHandCursor);
}

void ScrollList::whenCornerTapped(const QRectF& corner, const std::function<void(const QModelIndex&)>& tap) {
    m_corner = corner;
    m_tapCorner = tap;
}

void ScrollList::whenWorded(const std::function<void()>& word) {
    m_word = word;
    word();
}

void ScrollList::setName(const Phrase& name) {
    whenWorded([this, name] { setAccessibleName(name()); });
}

void ScrollList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && m_word) {
        const LanguageScope readers(Canvas::readerOf(*this));
        m_word();
    }
    QListView::changeEvent(event);
}

void ScrollList::keyPressEvent(QKeyEvent* event) {
    if (!m_choose || !isPressKey(*event)) {
        QListView::keyPressEvent(event);
    } else if (!event->isAutoRepeat() && currentIndex().isValid()) {
        m_choose(currentIndex());
    }
}

void ScrollList::resizeEvent(QResizeEvent* event) {
    const int barWidth = static_cast<int>(scrollBarWidth * Canvas::of(*this).scale());
    const QString look =
        QStringLiteral("QScrollBar { width: %1px; background: %3; border-radius: %2px; }"
                       "QScrollBar::handle { background: %4; border-radius: %2px; min-height: 40px; }"
                       "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"
                       "QScrollBar::add-page, QScrollBar::sub-page { background: none; }")
            .arg(QString::number(barWidth), QString::number(barWidth / 2 - 1), colour::emptyPlace.name(),
                 colour::saffron.name());
    if (verticalScrollBar()->styleSheet() != look) {
        verticalScrollBar()->setStyleSheet(look);
    }
    QListView::resizeEvent(event);
    scheduleDelayedItemsLayout(); // the cells scale with the canvas
}

void ScrollList::mouseReleaseEvent(QMouseEvent* event) {
    const QPointF inCell = event->position() - visualRect(indexAt(event->pos())).topLeft();
    m_isInCorner = m_corner.contains(inCell / Canvas::of(*this).scale());
    QListView::mouseReleaseEvent(event);
}

void ScrollList::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The second half of the click that opened this list must not choose from it.
}

QItemSelectionModel::SelectionFlags ScrollList::selectionCommand(const QModelIndex& /*index*/,
                                                                 const QEvent* /*event*/) const {
    return QItemSelectionModel::NoUpdate;
}

/// Keys and taps select nothing. Only a screen reader does, since that is all that Qt lets it do to a row.
void ScrollList::selectionChanged(const QItemSelection& selected, const QItemSelection& /*deselected*/) {
    if (m_choose && !selected.isEmpty()) {
        const QModelIndex row = selected.first().topLeft();
        clearSelection();
        m_choose(row);
    }
}

} // namespace gavestan
