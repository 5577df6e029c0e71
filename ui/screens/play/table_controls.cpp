#include "ui/screens/play/table_controls.h"

#include "ui/kit/input_watch.h"
#include "ui/kit/keys.h"

namespace gavestan {

TableControls::TableControls(TableView& view, TableModel& table)
    : m_view(view),
      m_table(table),
      m_handover(new HandoverPanel(&view)),
      m_tickBox(view.addControl(new TickBox(&view.controlLayer()))),
      m_guide(view, table) {
    m_tickBox->setObjectName("tick");
    m_tickBox->hide();
    connect(m_tickBox, &TickBox::clicked, this,
            [this](bool isTicked) { m_controller->turn().setTicked(isTicked); });
    connect(m_handover->button(), &Button::clicked, this, [this] { m_controller->turn().handOver(); });
    connect(m_handover->openHandsButton(), &Button::clicked, this, &TableControls::openHandsWanted);
    connect(&m_guide.panel(), &GuidePanel::shortcutWanted, this, [this] {
        m_view.setFocus();
        m_controller->runToTheEnd();
    });
    // Queued, since words change in the middle of a move, and cards move after the layout has.
    connect(&table, &TableModel::wordsChanged, this, &TableControls::showGuide, Qt::QueuedConnection);
}

void TableControls::follow(PlayController& controller) {
    m_controller = &controller;
    m_lastToAnswer.reset();
}

void TableControls::show(const SeatOffer& offer) {
    if (m_controller.isNull()) {
        return;
    }
    m_offer = offer;
    m_offer.buttons.resize(std::min(offer.buttons.size(), m_view.tableLayout().buttons.size()));
    std::vector<Zone> targets;
    for (const OfferedButton& button : offer.buttons) {
        if (button.target) {
            targets.push_back(*button.target);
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
    if (cards.isEmpty() || m_offer.buttons.empty() || digit > cards.size()) {
        return;
    }
    for (int place = 0; place < cards.size(); ++place) {
        if (digit == 0 ? cards[place]->showsTick() : digit == place + 1) {
            cards[place]->click();
        }
    }
    (digit == 0 ? m_buttons.at(m_offer.buttons.size() - 1) : mainButton())->setFocus();
}

void TableControls::showButtons() {
    while (m_buttons.size() < m_offer.buttons.size()) {
        const std::size_t number = m_buttons.size();
        Button* button = m_buttons.emplace_back(m_view.addControl(new ChoiceButton(&m_view.controlLayer())));
        button->setObjectName("choice-" + QString::number(number));
        connect(button, &Button::clicked, this, [this, number] {
            m_view.setFocus();
            if (isSecondHalfOfAnothersAnswer()) {
                return;
            }
            m_lastToAnswer =
                m_controller->turn().isAsking() ? m_controller->session().toMove() : std::nullopt;
            const auto press = m_offer.buttons.at(number).press; // a copy, since it will change the offer
            press();
            arrangeFocus();
        });
    }
    for (std::size_t number = 0; number < m_buttons.size(); ++number) {
        ChoiceButton* button = m_buttons[number];
        const bool isUsed = number < m_offer.buttons.size();
        button->setUsable(isUsed && m_offer.buttons[number].press);
        button->setVisible(isUsed);
        if (isUsed) {
            Canvas::of(*button).place(button, m_view.tableLayout().buttons.at(number));

            const OfferedButton& offered = m_offer.buttons[number];
            const Button::Look look =
                offered.look == OfferedButton::Look::Main ? Button::Look::Main : Button::Look::Second;
            button->setLabel(offered.label);
            button->setArt(offered.art);
            button->setProspect(offered.prospect);
            button->setLook(offered.whyNot ? Button::Look::Unavailable : look);
        }
    }
}

void TableControls::showTickBox() {
    const bool shows = m_offer.tickBox && !m_view.tableLayout().tickBox.isEmpty();
    m_tickBox->setUsable(shows && m_offer.isCalled);
    m_tickBox->setVisible(shows);
    if (shows) {
        m_view.controlLayer().place(m_tickBox, m_view.tableLayout().tickBox);

        m_tickBox->setLabel(m_offer.tickBox->label);
        m_tickBox->setArt(m_offer.tickBox->art);
        m_tickBox->setChecked(m_offer.tickBox->isTicked);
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
        m_handover->await(m_controller->session().players(), *person, m_view.tableLayout().handover,
                          m_controller->hotSeat().hasRivalsHere());
    } else {
        if (m_handover->isAncestorOf(m_view.window()->focusWidget())) {
            m_view.setFocus();
        }
        m_handover->hide();
    }
}

void TableControls::showGuide() {
    if (!m_controller.isNull()) {
        m_guide.show(*m_controller, {{m_buttons.begin(), m_buttons.end()}, m_tickBox, m_handover->button()});
    }
}

/// Tab runs along the hand and then the buttons, and the keyboard starts at what has to be done first.
void TableControls::arrangeFocus() {
    const QList<CardWidget*> cards = m_view.cardLayer().offeredCards();
    QList<QWidget*> order{m_handover, m_handover->button(), m_handover->openHandsButton()};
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
        m_offer.buttons, [](const OfferedButton& button) { return button.press && button.takesFocus; });
    return main == m_offer.buttons.end()
               ? nullptr
               : m_buttons.at(static_cast<std::size_t>(main - m_offer.buttons.begin()));
}

} // namespace gavestan
