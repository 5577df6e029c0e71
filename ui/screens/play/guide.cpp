#include "ui/screens/play/guide.h"

#include "ui/words/side_wording.h"

namespace gavestan {

Guide::Guide(TableView& view, TableModel& table)
    : m_view(view), m_table(table), m_panel(new GuidePanel(&view)), m_hand(new PointingHand(&view)) {}

void Guide::show(const PlayController& controller, const Controls& controls) {
    const std::optional<Guidance> guidance = controller.guidance();
    showPanel(controller, guidance);
    m_pointedAt =
        guidance ? nextToTouch(controller, guidance->moves, controls.buttons, controls.tickBox) : nullptr;
    QList<QWidget*> targets;
    if (!m_pointedAt.isNull()) {
        targets = {m_pointedAt};
    } else if (m_table.textPreferences().needsPictures) {
        targets = allThatCanBeTouched(controller, controls);
    }
    targets.isEmpty() ? m_hand->hide() : m_hand->pointAt(targets);
}

void Guide::showPanel(const PlayController& controller, const std::optional<Guidance>& guidance) {
    using enum GuidePanel::Offer;
    const Players& players = controller.players();
    const std::optional<Seat> winner = controller.certainWinner();
    GuidePanel::Content content{.guidance = {}, .reader = m_table.textPreferences()};
    if (guidance) {
        content.guidance = m_table.aside() ? Guidance{"choice-why", m_table.aside()} : *guidance;
        content.offer = content.guidance.advice ? Why : Nothing;
        if (controller.turn().isAsking() && players.people().size() > 1) {
            content.portrait = portraitArt(players[m_table.asked()].portrait);
        }
    } else if (winner) {
        content.guidance = {"crown", [players, winner] { return certainWinnerInWords(players, *winner); }};
        content.offer = Shortcut;
    } else {
        m_panel->hide();
        return;
    }
    const TableLayout& layout = m_view.tableLayout();
    m_panel->showGuidance(content, layout.guidance.isEmpty() ? layout.prompt : layout.guidance);
}

/// For somebody who cannot read, the hand shows where to touch, and leaves the choice to them.
QList<QWidget*> Guide::allThatCanBeTouched(const PlayController& controller, const Controls& controls) const {
    const PersonsTurn& turn = controller.turn();
    if (turn.awaitedPerson()) {
        return {controls.showCards};
    }
    if (turn.isAsking() && turn.question().choices.front().whyNot) {
        const QList<CardWidget*> cards = m_view.cardLayer().offeredCards();
        return {cards.begin(), cards.end()};
    }
    QList<QWidget*> buttons;
    if (turn.isAsking() || controller.queue().state() == AnimationQueue::State::Waiting) {
        std::ranges::copy_if(controls.buttons, std::back_inserter(buttons), [](const Button* button) {
            return !button->isHidden() && button->look() != Button::Look::Unavailable;
        });
    }
    return buttons;
}

QWidget* Guide::nextToTouch(const PlayController& controller, const std::vector<AnyMove>& moves,
                            const std::vector<Button*>& buttons, QWidget* tickBox) const {
    if (moves.empty()) {
        return m_table.isOnStage() ? buttons.front() : nullptr;
    }
    const std::vector<Choice> choices = controller.turn().question().choices;
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
        if (choices[choice].moves == moves && !choices[choice].whyNot) {
            return buttons.at(choice);
        }
    }
    const std::vector<Choice> otherwise = controller.turn().question(!controller.turn().isTicked()).choices;
    if (otherwise.front().moves == moves && !otherwise.front().whyNot) {
        return tickBox;
    }
    std::vector<FaceCode> wanted;
    for (const AnyMove move : moves) {
        if (const auto card = controller.game().presenter.cardOf(*controller.session().toMove(), move,
                                                                 controller.narration().view().today())) {
            wanted.push_back(card->face);
        }
    }
    return nextCardToTap(wanted);
}

/// One that has to be put back, or else one that is still to be chosen.
QWidget* Guide::nextCardToTap(std::vector<FaceCode> wanted) const {
    const CardLayer& layer = m_view.cardLayer();
    QList<CardWidget*> cards = layer.offeredCards();
    std::ranges::stable_partition(cards, &CardWidget::showsTick);
    for (CardWidget* card : std::as_const(cards)) {
        const auto match = std::ranges::find(
            wanted, m_table.cards().index(layer.rowOf(card)).data(CardModel::FaceRole).value<FaceCode>());
        if (card->showsTick() != (match != wanted.end())) {
            return card;
        }
        if (card->showsTick()) {
            wanted.erase(match);
        }
    }
    return nullptr;
}

} // namespace gavestan
