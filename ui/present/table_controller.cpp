#include "ui/present/table_controller.h"

namespace gavestan {

ChosenCards TableSource::queuedByPartnersOf(Seat seat, const AnyView& view) const {
    ChosenCards chosen;
    for (const Seat partner : view.viewpoint.seesCardsOf(seat) ? view.sides.partnersOf(seat) : Seats()) {
        for (const AnyMove move : queuedFor(partner)) {
            if (const auto card = game().presenter.cardOf(partner, move, view.today())) {
                chosen[partner].push_back(card->face);
            }
        }
    }
    return chosen;
}

void TableController::deal() {
    m_eventsShown = 0;
    restartWith({}, {}, {});
    actOutNewEvents();
}

void TableController::jumpToPresent() {
    const Narration now = narration();
    m_eventsShown = now.view().eventCount;
    restartWith(now.picture(), now.end(), now.sentences());
    showReadouts();
}

void TableController::layAgain() {
    const Narration now = narration();
    lay(now.picture(), now.end());
    showReadouts();
}

void TableController::layAgainAsShown() {
    lay(narration().pictureBefore(m_eventsShown), {m_eventsShown, 0});
}

void TableController::actOutNewEvents() {
    const Narration now = narration();
    m_queue.play(now.from(std::exchange(m_eventsShown, now.view().eventCount)));
}

bool TableController::hasHadAScene() const {
    return game().presenter.lastScene(narration().view()).has_value();
}

bool TableController::hasASceneToActOut() const {
    return game().presenter.lastScene(narration().view()).value_or(EventRange()).last > m_eventsShown;
}

void TableController::recapLastScene() {
    const Narration now = narration();
    const EventRange scene = game().presenter.lastScene(now.view()).value_or(EventRange{});
    lay(now.pictureBefore(scene.first), {scene.first, 0});
    Steps steps = now.recap(scene);
    steps.emplace_back().thenWait();
    steps.emplace_back()
        .change([this, now](TableModel& /*table*/) { lay(now.picture(), now.end()); })
        .say(publicPrompt());
    m_queue.play(std::move(steps));
}

void TableController::showReadouts() {
    // With all cards up there is nothing to work out, so the readouts are then those of the nearest seat.
    const Seat nearest = m_table.facing().viewer();
    const Viewpoint viewpoint = m_source.viewpoint();
    const auto view = m_source.view(viewpoint.seesEverything() ? Viewpoint::of(nearest) : viewpoint);
    ChosenCards chosen = m_source.queuedByPartnersOf(nearest, *view);
    chosen[nearest] = m_table.cards().chosen();
    m_table.setReadouts(game().presenter.readouts(*view, nearest, chosen));
}

void TableController::chooseCardsFor(Seat seat, const std::vector<AnyMove>& moves) {
    for (const AnyMove move : moves) {
        if (const auto card =
                game().presenter.cardOf(seat, move, m_source.view(Viewpoint::spectator())->today())) {
            m_table.cards().choose(*card);
        }
    }
}

Narration TableController::narrationFor(Viewpoint viewpoint) const {
    return {game(), m_source.players(), m_source.view(viewpoint)};
}

void TableController::restartWith(const TablePicture& picture, Playhead playhead, std::vector<Phrase> log) {
    m_queue.clear();
    m_table.log().reset(std::move(log));
    lay(picture, playhead);
    m_table.sayAgain(publicPrompt());
}

void TableController::lay(const TablePicture& picture, Playhead playhead) {
    const TableFacing facing = m_source.facing();
    m_table.reset(m_source.players(), facing, picture);
    m_table.setPlayhead(playhead);
    if (facing.isInFront(facing.viewer())) {
        chooseCardsFor(facing.viewer(), m_source.queuedFor(facing.viewer()));
    }
    m_table.cards().pointAt(m_source.pointedAt());
}

} // namespace gavestan
