#include "ui/shell/top_bar.h"

#include <QEvent>

namespace gavestan {

TopBar::TopBar(const Actions& actions, QWidget* parent)
    : Canvas(parent),
      m_startButtons{addButton(*actions[Command::Home]), addButton(*actions[Command::Close])},
      m_titleLabel(new Label([this] { return textOf(m_title); }, {21, colour::ivory, Align::Start}, this)) {
    setAccessibleText({QAccessible::ToolBar});
    keepDirection();
    connect(m_goals, &GoalsButton::clicked, actions[Command::Goals], &QAction::trigger);
    using enum Command;
    for (const Command command : {Language, Menu, Review, Undo, Hint}) {
        m_endButtons.append(addButton(*actions[command]));
    }
}

void TopBar::setTitle(const Phrase& title) {
    if (textOf(std::exchange(m_title, title)) != textOf(title)) {
        m_titleLabel->redraw();
    }
}

void TopBar::setColour(const QColor& colour) {
    if (std::exchange(m_colour, colour) != colour) {
        update();
    }
}

void TopBar::setGoals(const GoalStandings& goals) {
    const qreal before = m_goals->barWidth();
    m_goals->setGoals(goals);
    if (m_goals->barWidth() != before) {
        arrange();
    }
}

void TopBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), m_colour);
}

void TopBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        arrange();
    }
    Canvas::changeEvent(event);
}

Button* TopBar::addButton(Action& action) {
    const Action::Description& description = action.description();
    auto* button = new Button(Button::Look::Bar, description.label, description.art, this);
    button->setObjectName(description.name);
    connect(button, &Button::clicked, &action, &QAction::trigger);
    connect(&action, &QAction::changed, this, [this, button, &action] {
        button->setUsable(action.isEnabled());
        if (button->isHidden() == action.isVisible()) {
            button->setVisible(action.isVisible());
            arrange();
        }
    });
    button->setVisible(true);
    return button;
}

void TopBar::arrange() {
    const LanguageScope readers(readerOf(*this));
    setFrame({0, 0, barHeight * width() / std::max(1, height()), barHeight});
    qreal end = frame().width() - 8;
    for (Button* button : std::as_const(m_endButtons)) {
        if (!button->isHidden()) {
            end -= button->barWidth() + 2;
            place(button, {end, 2, button->barWidth(), 44}, Side::Mirrored);
        }
    }
    qreal start = 24;
    for (Button* button : std::as_const(m_startButtons)) {
        place(button, {8, 2, button->barWidth(), 44}, Side::Mirrored);
        start = button->isHidden() ? start : button->barWidth() + 20;
    }
    const qreal goals = std::min(m_goals->barWidth(), end - start + 10);
    end -= goals;
    place(m_goals, {end, 2, goals, 44}, Side::Mirrored);
    // In an upright window the goals take the place of the title.
    place(m_titleLabel, {start, 1, end - start - 6, 46}, Side::Mirrored)
        ->setVisible(m_goals->isHidden() || end - start > 240);
}

} // namespace gavestan
