#include "ui/kit/sheet.h"

#include "ui/kit/shapes.h"

#include <QButtonGroup>
#include <QKeyEvent>

namespace gavestan {

Sheet::Sheet(const Phrase& title, QSizeF size, QWidget* parent) : Stage(parent), m_panel({}, size) {
    m_panel.moveCenter(belowTheBar.center());
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    coverParent();
    put(makeLabel(title, {32, colour::saffron}, this), {24, 14, size.width() - 48, 56});
}

void Sheet::open() {
    show();
    raise();
    setFocus();
}

void Sheet::dismiss() {
    if (!isHidden()) {
        parentWidget()->setFocus(); // or Qt would hand the focus to whichever button comes next
        hide();
        deleteLater();
        emit dismissed();
    }
}

QList<Button*> Sheet::addActions(const std::vector<Action>& actions) {
    const auto count = static_cast<qreal>(actions.size());
    const qreal width = std::min(320.0, (m_panel.width() - 48) / count);
    qreal x = (m_panel.width() - width * count) / 2;
    QList<Button*> buttons;
    for (const Action& action : actions) {
        auto* button = new Button(buttons.isEmpty() ? Button::Look::Main : Button::Look::Second, action.label,
                                  action.picture, this);
        button->setObjectName(action.name);
        connect(button, &Button::clicked, this, [this, run = action.run] {
            dismiss();
            if (run) {
                run();
            }
        });
        buttons.append(put(button, {x + 4, m_panel.height() - 84, width - 8, 66}));
        x += width;
    }
    return buttons;
}

void Sheet::addOptions(qreal top, const OptionRow& row) {
    const qreal half = m_panel.width() / 2;
    put(makeLabel(row.title, {24, colour::ivory, Align::Start}, this),
        {32, top, half - 56, row.explanation ? 32.0 : 60.0});
    if (row.explanation) {
        put(makeLabel(row.explanation, {17, colour::quiet, Align::Start}, this),
            {32, top + 31, half - 56, 42});
    }
    auto* group = new QButtonGroup(this);
    const qreal width = (half - 16) / static_cast<qreal>(row.labels.size());
    int option = 0;
    for (const Phrase& label : row.labels) {
        auto* button = put(new Button(Button::Look::Option, label, {}, this),
                           {half - 12 + option * width, top + 3, width - 2, 54});
        button->setObjectName(row.name + u'-' + QString::number(option));
        button->setCheckable(true);
        button->setChecked(option == row.chosen);
        group->addButton(button, option++);
    }
    connect(group, &QButtonGroup::idClicked, this, row.choose);
}

void Sheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(14, 8, 16, 150));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toPixels());
    drawMat(painter, m_panel, colour::bar, 0);
    fillRounded(painter, m_panel, 16, Qt::transparent, QPen(colour::saffron, 3));
}

void Sheet::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat()) {
        dismiss();
    }
}

void Sheet::mousePressEvent(QMouseEvent* event) {
    event->accept();
}

bool Sheet::focusNextPrevChild(bool next) {
    const QWidget* start = isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : this;
    const auto after = [&](const QWidget* widget) {
        return next ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };
    for (QWidget* widget = after(start); widget != start; widget = after(widget)) {
        if (isAncestorOf(widget) && widget->isVisible() && widget->isEnabled() &&
            (widget->focusPolicy() & Qt::TabFocus) != 0) {
            window()->setAttribute(Qt::WA_KeyboardFocusChange);
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            break;
        }
    }
    return true;
}

} // namespace gavestan
