#include "ui/parts/log_panel.h"

#include "ui/kit/button.h"
#include "ui/kit/cached_drawing.h"
#include "ui/kit/scroll_list.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace gavestan {
namespace {

void drawLogLine(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    if (index.row() % 2 == 0) {
        fillRounded(painter, cell.adjusted(4, 0, -4, 0), 8, colour::tile);
    }
    drawText(painter, cell.adjusted(14, 1, -14, -1), index.data().toString(),
             {18, colour::ivory, Align::Start});
}

} // namespace

LogPanel::LogPanel(QAbstractItemModel& log, Canvas* canvas) : Canvas(canvas) {
    setFrame({{}, designSize});
    place(new Label(Tr::phrase("Log"), {24, colour::saffron, Align::Start}, this), {26, 10, 360, 44},
          Side::Mirrored);
    auto* close = new Button(Button::Look::Bar, Tr::phrase("Close"), "choice-cancel", this);
    close->showArtOnly();
    connect(place(close, {frame().width() - 66, 7, 56, 50}, Side::Mirrored), &Button::clicked, this,
            &LogPanel::closeWanted);

    const QRectF inside = frame().adjusted(12, 60, -12, -12);
    auto* list =
        place(new ScrollList({inside.width() - ScrollList::scrollBarWidth, 48}, drawLogLine, this), inside);
    list->setObjectName("sentences");
    list->setName(Tr::phrase("Log"));
    list->setModel(&log);
    setFirstFocus(list);
    setAccessibleText({QAccessible::Grouping, Tr::phrase("Log")});

    QScrollBar* bar = list->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this,
            [this, bar](int value) { m_followsNewest = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_followsNewest) {
            bar->setValue(bar->maximum());
        }
    });
}

void LogPanel::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    fillRounded(painter, grown(painter.bounds(), -2), 16, colour::bar, QPen(colour::saffron, 3));
}

void LogPanel::mousePressEvent(QMouseEvent* event) {
    event->accept(); // not a tap on the table behind
}

} // namespace gavestan
