#include "ui/screens/play/guide.h"

namespace gavestan {

Guide::Guide(TableView& view, TableModel& table)
    : m_view(view), m_table(table), m_panel(new GuidePanel(&view)), m_hand(new PointingHand(&view)) {}

void Guide::show(const PlayController& controller, const std::vector<Button*>& buttons, QWidget* tickBox) {
    std::optional<Guidance> guidance = controller.guidance();
    m_pointedAt = guidance ? nextToTouch(controller, guidance->moves, buttons, tickBox) : nullptr;
    if (guidance) {
        if (m_table.aside()) {
            guidance = Guidance{"choice-why", m_table.aside()};
        }
        const TableLayout& layout = m_view.tableLayout();
        m_panel->showGuidance(*guidance, m_table.textPreferences(),
                              layout.guidance.isEmpty() ? layout.prompt : layout.guidance);
    } else {
        m_panel->hide();
    }
    if (!m_pointedAt.isNull()) {
        m_hand->pointAt(*m_pointedAt);
    } else {
        m_hand->hide();
    }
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
