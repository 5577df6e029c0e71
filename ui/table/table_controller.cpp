#include "ui/table/table_controller.h"

namespace gavestan {

void TableController::deal() {
    m_eventsShown = 0;
    restartWith({}, {}, {});
    actOutNewEvents();
}

void TableController::jumpToPresent() {
    const Narration now = narration();
    m_eventsShown = now.view().eventCount;
    restartWith(now.picture(), now.end(), now.sentences());
    showAids();
}

void TableController::layAgain() {
    const Narration now = narration();
    lay(now.picture(), now.end());
    showAids();
}

void TableController::actOutNewEvents() {
    const Narration now = narration();
    m_queue.play(now.from(std::exchange(m_eventsShown, now.view().eventCount)));
}

bool TableController::hasHadShowdown() const {
    return game().presenter.lastShowdown(narration().view()).has_value();
}

void TableController::recapLastShowdown() {
    const Narration now = narration();
    const EventRange showdown = game().presenter.lastShowdown(now.view()).value_or(EventRange{});
    lay(now.pictureBefore(showdown.first), {showdown.first, 0});
    Steps steps = now.recap(showdown);
    steps.emplace_back().thenWait();
    steps.emplace_back()
        .change([this, now](TableModel& /*table*/) { lay(now.picture(), now.end()); })
        .say(publicPrompt());
    m_queue.play(std::move(steps));
}

void TableController::showAids() {
    // With all cards up nothing is unseen, so the aids are then those of the nearest seat.
    const Seat nearest = m_table.seating().bottom;
    const Viewpoint viewpoint = m_source.viewpoint();
    const auto view = m_source.view(viewpoint.seesEverything() ? Viewpoint::of(nearest) : viewpoint);
    m_table.setAids(game().presenter.aids(*view, nearest, m_table.cards().chosen()));
}

void TableController::chooseCardsFor(Seat seat, const std::vector<AnyMove>& moves) {
    for (const AnyMove move : moves) {
        if (const auto card = game().presenter.cardOf(seat, move)) {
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
    const Seating seating = m_source.seating();
    m_table.reset(m_source.players(), seating, picture);
    m_table.setPlayhead(playhead);
    chooseCardsFor(seating.bottom, m_source.queuedFor(seating.bottom));
}

} // namespace gavestan
