#include "ui/kit/dialog.h"

#include "ui/kit/keys.h"
#include "ui/kit/shapes.h"

#include <QButtonGroup>

namespace gavestan {

Dialog::Dialog(const Phrase& title, QSizeF size, QWidget* parent) : Canvas(parent), m_panel({}, size) {
    m_panel.moveCenter(belowTheBar.center());
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleText({QAccessible::Dialog, title});
    coverParent();
    put(makeLabel(title, {32, colour::saffron}, this), {24, 14, size.width() - 48, 56});
}

void Dialog::setLanguage(std::optional<Language> language) {
    for (CachedDrawing* words : findChildren<CachedDrawing*>()) {
        words->setLanguage(language);
    }
    for (Pressable* button : findChildren<Pressable*>()) {
        button->setLanguage(language);
    }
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
    const auto count = static_cast<qreal>(actions.size());
    const qreal width = std::min(320.0, (m_panel.width() - 48) / count);
    qreal x = (m_panel.width() - width * count) / 2;
    QList<Button*> buttons;
    for (const ButtonSpec& action : actions) {
        const Button::Look look = buttons.isEmpty() ? Button::Look::Main : Button::Look::Second;
        buttons.append(addButton(action, look, {x + 4, m_panel.height() - 84, width - 8, 66}));
        x += width;
    }
    setFirstFocus(buttons.first());
    return buttons;
}

void Dialog::addRadioRow(const QRectF& row, const Phrase& subject, const RadioRow& options) {
    auto* group = new QButtonGroup(this);
    const qreal width = row.width() / static_cast<qreal>(options.labels.size());
    int option = 0;
    for (const Phrase& label : options.labels) {
        auto* button = put(new Button(Button::Look::Radio, label, options.pictures.value(option), this),
                           {row.left() + option * width, row.top(), width - 2, row.height()});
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
}

void Dialog::addSetting(const QRectF& row, const Phrase& title, const Phrase& explanation,
                        const RadioRow& options) {
    const qreal half = row.width() / 2;
    put(makeLabel(title, {24, colour::ivory, Align::Start}, this),
        {32, row.top(), half - 56, explanation ? 32.0 : 60.0});
    if (explanation) {
        put(makeLabel(explanation, {18, colour::quiet, Align::Start}, this),
            {32, row.top() + 31, half - 56, row.height() - 33});
    }
    addRadioRow({half - 12, row.top() + 3, half - 16, 54}, title, options);
}

void Dialog::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(14, 8, 16, 150));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toPixels());
    drawMat(painter, m_panel, colour::bar, 0);
    fillRounded(painter, m_panel, 16, Qt::transparent, QPen(colour::saffron, 3));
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
