#include "ui/play/table_controls.h"

#include "core/store/match.h"
#include "ui/kit/keys.h"
#include "ui/present/game_wording.h"

namespace gavestan {

using QueueState = AnimationQueue::State;

TableControls::TableControls(TableView& view, TableModel& table, AnimationQueue& queue)
    : m_view(view),
      m_table(table),
      m_queue(queue),
      m_handover(new HandoverPanel(&view)),
      m_guide(view, table) {
    connect(m_handover->button(), &Button::clicked, this, [this] { m_controller->turn().handOver(); });
    // Queued, since words change in the middle of a move, and cards move after the layout has.
    connect(&table, &TableModel::wordsChanged, this, &TableControls::showGuide, Qt::QueuedConnection);
}

void TableControls::follow(PlayController& controller) {
    m_controller = &controller;
    m_idle.clear();
}

void TableControls::show() {
    if (m_controller.isNull()) {
        return;
    }
    std::vector<Zone> targets;
    for (const Choice& choice :
         m_controller->turn().isAsking() ? m_controller->turn().question().choices : std::vector<Choice>()) {
        if (choice.target) {
            targets.push_back(*choice.target);
        }
    }
    m_view.setTargets(targets);
    showButtons();
    showHandover();
    showGuide();
    arrangeFocus();
}

void TableControls::pressDigit(int digit) {
    const QList<CardWidget*> cards = m_view.cardLayer().offeredCards();
    if (cards.isEmpty() || digit > cards.size()) {
        return;
    }
    for (int place = 0; place < cards.size(); ++place) {
        if (digit == 0 ? cards[place]->showsTick() : digit == place + 1) {
            cards[place]->click();
        }
    }
    (digit == 0 ? m_buttons.at(m_controls.size() - 1) : mainButton())->setFocus();
}

std::vector<TableControls::Control> TableControls::controls() {
    if (m_table.isShowdown()) {
        Control proceed{[] { return Tr::tr("Continue"); }, "choice-continue"};
        if (m_controller->isRecapping()) {
            proceed.label = [] { return Tr::tr("Back to the game"); };
        }
        if (m_queue.state() == QueueState::Waiting) {
            proceed.action = [this] { m_queue.proceed(); };
        }
        return {proceed};
    }
    if (!m_controller->session().toMove() && m_queue.state() == QueueState::Settled) {
        const bool goesOn =
            matchGoesOn(m_controller->session().match(), m_controller->narration().view().standings);
        // Results first, where the main button was: a child who taps on and on does not deal them away.
        return {{[] { return Tr::tr("Results"); }, "choice-done", Button::Look::Second,
                 [this] { emit resultsWanted(); }},
                {[goesOn] { return playAgainInWords(goesOn); }, "choice-again", Button::Look::Main,
                 [this] { emit playAgainWanted(); }}};
    }
    if (m_controller->session().players().people().empty() || m_controller->turn().awaitedPerson()) {
        return {};
    }
    return choices();
}

std::vector<TableControls::Control> TableControls::choices() {
    PlayController* controller = m_controller;
    if (controller->turn().isAsking() || m_idle.size() != m_view.tableLayout().buttons.size()) {
        std::vector<Control> asked;
        m_idle.clear();
        const std::optional<Guidance> guidance = controller->guidance();
        for (const Choice& choice : controller->turn().question().choices) {
            const bool isLit = guidance ? choice.moves == guidance->moves : choice.isMain;
            const Button::Look look = isLit ? Button::Look::Main : Button::Look::Second;
            asked.push_back({choice.label, choice.picture, choice.whyNot ? Button::Look::Unavailable : look,
                             [controller, number = asked.size()] { controller->turn().answer(number); },
                             choice.isMain});
            m_idle.push_back({choice.label, choice.picture});
        }
        if (controller->turn().isAsking()) {
            return asked;
        }
    }
    std::vector<Control> idle = m_idle;
    if (controller->canCancelQueued()) {
        // On the first button: a late click meant for Cancel then finds nothing chosen, and plays nothing.
        idle.front() = {[] { return Tr::tr("Cancel the rest"); }, "choice-cancel", Button::Look::Second,
                        [controller] { controller->cancelQueued(); }, false};
    }
    return idle;
}

void TableControls::showButtons() {
    m_controls = controls();
    while (m_buttons.size() < m_controls.size()) {
        const std::size_t number = m_buttons.size();
        Button* button = m_buttons.emplace_back(m_view.addButton());
        button->setObjectName("choice-" + QString::number(number));
        connect(button, &Button::clicked, this, [this, number] {
            m_view.setFocus();
            const auto action = m_controls.at(number).action; // a copy, since it will change the controls
            action();
            arrangeFocus();
        });
    }
    for (std::size_t number = 0; number < m_buttons.size(); ++number) {
        Button* button = m_buttons[number];
        const bool isUsed = number < m_controls.size();
        button->setUsable(isUsed && m_controls[number].action);
        button->setVisible(isUsed);
        if (isUsed) {
            Canvas::of(*button).place(button, m_view.tableLayout().buttons.at(number));
            button->setLanguage(m_table.textPreferences().language);
            button->setLabel(m_controls[number].label);
            button->setPicture(m_controls[number].picture);
            button->setLook(m_controls[number].look);
        }
    }
}

void TableControls::showHandover() {
    if (const auto person = m_controller->turn().awaitedPerson()) {
        m_handover->await(m_controller->session().players(), *person, m_view.tableLayout().handover);
    } else {
        if (m_handover->isAncestorOf(m_view.window()->focusWidget())) {
            m_view.setFocus();
        }
        m_handover->hide();
    }
}

void TableControls::showGuide() {
    if (!m_controller.isNull()) {
        m_guide.show(*m_controller, m_buttons);
    }
}

/// Tab runs along the hand and then the buttons, and the keyboard starts at what has to be done first.
void TableControls::arrangeFocus() {
    const QList<CardWidget*> cards = m_view.cardLayer().offeredCards();
    QList<QWidget*> order{m_handover, m_handover->button()};
    order.append(QList<QWidget*>(cards.begin(), cards.end()));
    order.append(QList<QWidget*>(m_buttons.begin(), m_buttons.end()));
    for (int place = 1; place < order.size(); ++place) {
        QWidget::setTabOrder(order[place - 1], order[place]);
    }

    Button* button = mainButton();
    if (!m_handover->isHidden()) {
        m_view.setFirstFocus(m_handover);
    } else if (QWidget* pointedAt = m_guide.pointedAt()) {
        m_view.setFirstFocus(pointedAt);
    } else if (button != nullptr && button->look() == Button::Look::Unavailable && !cards.isEmpty()) {
        m_view.setFirstFocus(cards.first());
    } else {
        m_view.setFirstFocus(button);
    }
    if (m_view.window()->focusWidget() == &m_view) {
        m_view.takeFocus();
    }
}

Button* TableControls::mainButton() const {
    const auto main = std::ranges::find_if(
        m_controls, [](const Control& control) { return control.action && control.takesFocus; });
    return main == m_controls.end() ? nullptr
                                    : m_buttons.at(static_cast<std::size_t>(main - m_controls.begin()));
}

} // namespace gavestan
