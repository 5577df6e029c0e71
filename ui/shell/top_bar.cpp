#include "ui/shell/top_bar.h"

#include <QEvent>

namespace gavestan {

TopBar::TopBar(QWidget* parent)
    : Canvas(parent),
      m_home(new Button(
          Button::Look::Bar, [] { return Tr::tr("Home"); }, "icon-home", this)),
      m_titleLabel(makeLabel([this] { return textOf(m_title); }, {21, colour::ivory, Align::Start}, this)) {
    m_home->setObjectName("home");
    setAccessibleText({QAccessible::ToolBar});
}

Button* TopBar::addButton(const QString& name, const Phrase& label, const QString& picture) {
    auto* button = new Button(Button::Look::Bar, label, picture, this);
    button->setObjectName(name);
    m_buttons.append(button);
    return button;
}

void TopBar::setTitle(const Phrase& title) {
    m_title = title;
    m_titleLabel->redraw();
}

void TopBar::arrange() {
    setFrame({0, 0, barHeight * width() / std::max(1, height()), barHeight});
    qreal end = frame().width() - 8;
    for (Button* button : std::as_const(m_buttons)) {
        if (!button->isHidden()) {
            end -= button->barWidth();
            place(button, {end, 2, button->barWidth(), 44}, Side::Mirrored);
        }
    }
    place(m_home, {8, 2, m_home->barWidth(), 44}, Side::Mirrored);
    const qreal start = m_home->isHidden() ? 24 : m_home->barWidth() + 20;
    place(m_titleLabel, {start, 4, end - start - 12, 40}, Side::Mirrored);
}

void TopBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), colour::bar);
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void TopBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        arrange();
    }
    Canvas::changeEvent(event);
}

} // namespace gavestan
