#include "ui/kit/dialog.h"

#include "ui/kit/keys.h"
#include "ui/kit/shapes.h"

#include <QButtonGroup>

namespace gavestan {

Dialog::Dialog(const Phrase& name, QWidget* parent) : Canvas(parent) {
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleText({QAccessible::Dialog, name});
    coverParent();
}

Dialog::Dialog(const Phrase& title, QSizeF size, QWidget* parent) : Dialog(title, parent) {
    m_title = makeLabel(title, {32, colour::ink}, this);
    setPanelSize(size);
}

void Dialog::setPanelSize(QSizeF size) {
    m_panel.setSize(size);
    Dialog::arrange();
    if (m_title != nullptr) {
        put(m_title, {24, 14, size.width() - 48, 56});
    }
    putButtonRow();
}

void Dialog::arrange() {
    if (m_panel.isEmpty()) {
        return;
    }
    const QSizeF pixels = size().expandedTo({1, 1});
    const QSizeF needed = m_panel.size() + QSizeF(28, 12);
    const qreal wanted = designScale(pixels, barHeight) * (readerOf(*this).isLarge ? largeTextZoom : 1);
    QRectF shown(
        {}, pixels / std::min({wanted, pixels.width() / needed.width(), pixels.height() / needed.height()}));
    shown.moveCenter(m_panel.center());
    setFrame(shown);
}

void Dialog::open() {
    m_opener = window()->focusWidget();
    show();
    raise();
    takeFocus();
}

void Dialog::dismiss() {
    if (!isHidden()) {
        // Before it hides, or Qt would hand the focus to whichever button comes next.
        const bool openerIsThere = !m_opener.isNull() && m_opener->isVisible() && m_opener->isEnabled();
        QWidget* next = openerIsThere ? m_opener.data() : parentWidget();
        if (auto* canvas = qobject_cast<Canvas*>(next)) {
            canvas->takeFocus();
        } else {
            next->setFocus();
        }
        hide();
        deleteLater();
        emit dismissed();
    }
}

Button* Dialog::addButton(const ButtonSpec& action, Button::Look look, const QRectF& inPanel) {
    auto* button = new Button(look, action.label, action.picture, this);
    button->setObjectName(action.name);
    connect(button, &Button::clicked, this, [this, action] {
        if (action.then == Then::Dismiss) {
            dismiss();
        }
        if (action.run) {
            action.run();
        }
    });
    return put(button, inPanel);
}

QList<Button*> Dialog::addButtonRow(const std::vector<ButtonSpec>& actions) {
    QList<Button*> buttons;
    for (const ButtonSpec& action : actions) {
        buttons.append(addButton(action, buttons.isEmpty() ? Button::Look::Main : Button::Look::Second, {}));
    }
    m_buttonRow = {buttons.begin(), buttons.end()};
    putButtonRow();
    setFirstFocus(buttons.first());
    return buttons;
}

void Dialog::putButtonRow() {
    m_buttonRow.removeAll(nullptr);
    const auto count = static_cast<qreal>(m_buttonRow.size());
    const qreal width = std::min(m_panel.width() - 40, 320 * count);
    putInRow({m_buttonRow.begin(), m_buttonRow.end()},
             {(m_panel.width() - width) / 2, m_panel.height() - 84, width, 66});
}

QList<Button*> Dialog::addRadios(const Phrase& subject, const RadioRow& options) {
    auto* group = new QButtonGroup(this);
    QList<Button*> buttons;
    for (int option = 0; const Phrase& label : options.labels) {
        Button* button =
            buttons.emplaceBack(new Button(Button::Look::Radio, label, options.pictures.value(option), this));
        button->setObjectName(options.name + u'-' + QString::number(option));
        button->setDescription(subject);
        button->setCheckable(true);
        button->setChecked(option == options.chosen);
        if (!options.pictures.isEmpty()) {
            button->showPictureOnly();
        }
        group->addButton(button, option++);
    }
    connect(group, &QButtonGroup::idClicked, this, options.choose);
    return buttons;
}

void Dialog::putInRow(const QList<Button*>& buttons, const QRectF& row) {
    for (qreal left = row.left(); Button * button : buttons) {
        const qreal width = row.width() / static_cast<qreal>(buttons.size());
        put(button, {std::exchange(left, left + width) + 1, row.top(), width - 2, row.height()});
    }
}

void Dialog::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(30, 20, 32, 173));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toPixels());
    fillRounded(painter, m_panel, 22, colour::ivory, QPen(colour::ink, 3));
}

void Dialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat()) {
        dismiss();
    } else if (isArrowKey(*event) && !hasFocus()) {
        focusToward(*this, *event);
    } else if (hasFocus() && isArrowKey(*event)) {
        focusNextPrevChild(true);
    } else if (hasFocus() && isEnterKey(*event)) {
        takeFocus();
    }
}

void Dialog::mousePressEvent(QMouseEvent* event) {
    event->accept();
}

bool Dialog::focusNextPrevChild(bool next) {
    if (next && passFocusToFirst()) {
        return true;
    }
    const QWidget* start = isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : this;
    const auto after = [&](const QWidget* widget) {
        return next ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };
    for (QWidget* widget = after(start); widget != start; widget = after(widget)) {
        if (isAncestorOf(widget) && canTakeFocus(*widget)) {
            noteKeyboardInUse(*this);
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            break;
        }
    }
    return true;
}

} // namespace gavestan
