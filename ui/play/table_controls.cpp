#include "ui/play/table_controls.h"

#include "core/store/match.h"
#include "ui/kit/input_watch.h"
#include "ui/kit/keys.h"
#include "ui/present/game_wording.h"

namespace gavestan {

using QueueState = AnimationQueue::State;

TableControls::TableControls(TableView& view, TableModel& table, AnimationQueue& queue)
    : m_view(view),
      m_table(table),
      m_queue(queue),
      m_handover(new HandoverPanel(&view)),
      m_tickBox(view.addControl(new TickBox(&view.controlLayer()))),
      m_guide(view, table) {
    m_tickBox->setObjectName("tick");
    m_tickBox->hide();
    connect(m_tickBox, &TickBox::clicked, this,
            [this](bool isTicked) { m_controller->turn().setTicked(isTicked); });
    connect(m_handover->button(), &Button::clicked, this, [this] { m_controller->turn().handOver(); });
    // Queued, since words change in the middle of a move, and cards move after the layout has.
    connect(&table, &TableModel::wordsChanged, this, &TableControls::showGuide, Qt::QueuedConnection);
}

void TableControls::follow(PlayController& controller) {
    m_controller = &controller;
    m_lastToAnswer.reset();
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
    showTickBox();
    showHandover();
    showGuide();
    arrangeFocus();
}

void TableControls::pressDigit(int digit) {
    const QList<CardWidget*> cards = m_view.cardLayer().offeredCards();
    if (cards.isEmpty() || m_controls.empty() || digit > cards.size()) {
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
        const Phrase words = [isRecap = m_controller->isRecapping()] {
            return isRecap ? Tr::tr("Back to the game") : Tr::tr("Continue");
        };
        Control proceed{[this, words] { return inEach(languagesAt(m_table.players()), words).join(u'\n'); },
                        "choice-continue"};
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
    if (m_controller->hotSeat().peopleHere().empty() || m_controller->turn().awaitedPerson()) {
        return {};
    }
    return choices();
}

std::vector<TableControls::Control> TableControls::choices() {
    PlayController* controller = m_controller;
    const std::optional<Guidance> guidance = controller->guidance();
    std::vector<Control> controls;
    for (const Choice& choice : controller->turn().question().choices) {
        // While others play, the buttons stay in their places, dashed, so that nothing flickers.
        Control& control = controls.emplace_back(Control{choice.label, choice.picture});
        if (controller->turn().isAsking()) {
            const bool isLit =
                guidance && !guidance->moves.empty() ? choice.moves == guidance->moves : choice.isMain;
            const Button::Look look = isLit ? Button::Look::Main : Button::Look::Second;
            control.look = choice.whyNot ? Button::Look::Unavailable : look;
            control.action = [controller, number = controls.size() - 1] {
                controller->turn().answer(number);
            };
            control.takesFocus = choice.isMain;
        }
    }
    if (!controller->turn().isAsking() && controller->canCancelQueued()) {
        // On the first button: a late click meant for Cancel then finds nothing chosen, and plays nothing.
        controls.front() = {[] { return Tr::tr("Cancel the rest"); }, "choice-cancel", Button::Look::Second,
                            [controller] { controller->cancelQueued(); }, false};
    }
    return controls;
}

void TableControls::showButtons() {
    m_controls = controls();
    m_controls.resize(std::min(m_controls.size(), m_view.tableLayout().buttons.size()));
    while (m_buttons.size() < m_controls.size()) {
        const std::size_t number = m_buttons.size();
        Button* button = m_buttons.emplace_back(
            m_view.addControl(new Button(Button::Look::Main, {}, {}, &m_view.controlLayer())));
        button->setObjectName("choice-" + QString::number(number));
        connect(button, &Button::clicked, this, [this, number] {
            m_view.setFocus();
            if (isSecondHalfOfAnothersAnswer()) {
                return;
            }
            m_lastToAnswer =
                m_controller->turn().isAsking() ? m_controller->session().toMove() : std::nullopt;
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

void TableControls::showTickBox() {
    const TurnAtScreen& turn = m_controller->turn();
    const bool shows =
        m_controls.size() > 1 && m_controller->session().toMove() && !m_view.tableLayout().tickBox.isEmpty();
    m_tickBox->setUsable(shows && turn.isAsking());
    m_tickBox->setVisible(shows);
    if (shows) {
        const Question question = turn.question();
        m_view.controlLayer().place(m_tickBox, m_view.tableLayout().tickBox);
        m_tickBox->setLanguage(m_table.textPreferences().language);
        m_tickBox->setLabel(question.tickLabel);
        m_tickBox->setPicture(question.tickPicture);
        m_tickBox->setChecked(turn.isTicked());
    }
}

/// Where the screen turns from one person straight to the next, a press that comes again must not speak for
/// them.
bool TableControls::isSecondHalfOfAnothersAnswer() const {
    return m_controller->turn().isAsking() && m_lastToAnswer &&
           m_lastToAnswer != m_controller->session().toMove() && InputWatch::instance().repeatsLastPress();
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
        m_guide.show(*m_controller, m_buttons, m_tickBox);
    }
}

/// Tab runs along the hand and then the buttons, and the keyboard starts at what has to be done first.
void TableControls::arrangeFocus() {
    const QList<CardWidget*> cards = m_view.cardLayer().offeredCards();
    QList<QWidget*> order{m_handover, m_handover->button()};
    order.append(QList<QWidget*>(cards.begin(), cards.end()));
    order.append(m_tickBox);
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
