#include "ui/kit/dialog.h"

#include "ui/kit/keys.h"
#include "ui/kit/shapes.h"

#include <QButtonGroup>
#include <QLayout>

namespace gavestan {

Dialog::Dialog(const Phrase& name, QWidget* parent) : Canvas(parent) {
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleText({QAccessible::Dialog, name});
    coverParent();
}

Dialog::Dialog(const Phrase& title, qreal width, QWidget* parent) : Dialog(title, parent) {
    m_wantedWidth = width;
    m_title = addLabel(title, {32, colour::ink});
}

Dialog::ButtonSpec Dialog::ok() {
    return {"done", Tr::phrase("OK"), "choice-done"};
}

Dialog::ButtonSpec Dialog::done() {
    return {"done", Tr::phrase("Done"), "choice-done"};
}

Dialog::ButtonSpec Dialog::cancel() {
    return {"cancel", Tr::phrase("Cancel"), "choice-cancel"};
}

lay::Item Dialog::layoutIn(qreal width) {
    const int margin = m_title->isHidden() ? 10 : 22;
    const qreal inside = width - 2 * margin;
    m_buttonRow.removeAll(nullptr);
    const int columns = lay::columnsFor(m_buttonRow.size(), readerOf(*this).isLarge ? 250 : 200, inside);
    lay::Item all = lay::column(
        {lay::words(m_title, 54), m_body(inside), m_buttonRow.isEmpty() ? nullptr : lay::gap(6),
         m_buttonRow.isEmpty()
             ? nullptr
             : lay::narrowed(lay::grid(lay::strips(m_buttonRow, 66), columns, 2), 320 * columns, inside)});
    all->layout()->setContentsMargins(margin, std::min(margin, 12), margin, std::min(margin, 16));
    return all;
}

void Dialog::arrange() {
    if (!m_body) {
        return;
    }
    constexpr QSizeF margins(28, 12);
    const ReaderScope reader(readerOf(*this));
    const qreal zoom = readerOf(*this).isLarge ? largeTextZoom : 1;
    const QSizeF room = screenFrame(size()).size() - margins;
    // One that is too high takes more width before it shrinks.
    for (const qreal widening : {1.0, 1.25, 1.25 * zoom}) {
        const qreal width = std::floor(std::min(room.width(), m_wantedWidth * widening));
        m_panel = lay::put(layoutIn(width), {0, 0, width, 0});
        if (m_panel.height() * zoom <= room.height()) {
            break;
        }
    }
    const QSizeF pixels = size().expandedTo({1, 1});
    const QSizeF needed = m_panel.size() + margins;
    QRectF shown({}, pixels / std::min({designScale(pixels, barHeight) * zoom,
                                        pixels.width() / needed.width(), pixels.height() / needed.height()}));
    shown.moveCenter(m_panel.center());
    setFrame(shown);
    update();
}

void Dialog::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        arrange();
    }
    Canvas::changeEvent(event);
}

void Dialog::open() {
    m_opener = window()->focusWidget();
    arrange();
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

Button* Dialog::addButton(const ButtonSpec& action, Button::Look look) {
    auto* button = new Button(look, action.label, action.art, this);
    button->setObjectName(action.name);
    connect(button, &Button::clicked, this, [this, action] {
        if (action.then == Then::Dismiss) {
            dismiss();
        }
        if (action.run) {
            action.run();
        }
    });
    return button;
}

QList<Button*> Dialog::addButtonRow(const std::vector<ButtonSpec>& actions) {
    QList<Button*> buttons;
    for (const ButtonSpec& action : actions) {
        buttons.append(addButton(action, buttons.isEmpty() ? Button::Look::Main : Button::Look::Second));
    }
    m_buttonRow = {buttons.begin(), buttons.end()};
    setFirstFocus(buttons.first());
    return buttons;
}

QList<Button*> Dialog::addRadios(const Phrase& subject, const RadioRow& options) {
    auto* group = new QButtonGroup(this);
    QList<Button*> buttons;
    for (int option = 0; const Phrase& label : options.labels) {
        Button* button =
            buttons.emplaceBack(new Button(Button::Look::Radio, label, options.arts.value(option), this));
        button->setObjectName(options.name + u'-' + QString::number(option));
        button->setDescription(subject);
        button->setCheckable(true);
        button->setChecked(option == options.chosen);
        if (!options.arts.isEmpty()) {
            button->showArtOnly();
        }
        group->addButton(button, option++);
    }
    connect(group, &QButtonGroup::idClicked, this, options.choose);
    return buttons;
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
