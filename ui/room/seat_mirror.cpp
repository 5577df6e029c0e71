#include "ui/room/seat_mirror.h"

namespace gavestan {

void SeatMirror::follow(const GameUi& game, const Narration& narration, Seat seat, Playhead playhead,
                        const ChosenCards& chosen) {
    const AnyView& view = narration.view();
    if (playhead >= narration.end()) {
        m_table.reset(narration.players(), {}, narration.picture());
        m_table.sayOf(std::nullopt, narration.latestSentence());
        m_reached = narration.end();
    } else {
        actOut(narration, playhead);
    }
    // The view is a move ahead of the table, and its readouts must not tell how a scene is about to end.
    if (playhead.event >= game.presenter.lastScene(view).value_or(EventRange()).last) {
        m_table.setReadouts(game.presenter.readouts(view, seat, chosen));
    }
}

void SeatMirror::actOut(const Narration& narration, Playhead playhead) {
    if (!m_reached || playhead < *m_reached) {
        m_table.reset(narration.players(), {}, {});
        m_table.sayOf(std::nullopt, {});
        m_reached = Playhead();
    }
    for (std::size_t event = m_reached->event; event <= playhead.event; ++event) {
        for (Playhead after{event, 0}; const Step& step : narration.recap({event, event + 1})) {
            ++after.steps;
            if (after > *m_reached && after <= playhead) {
                step.applyTo(m_table);
            }
        }
    }
    m_reached = playhead;
}

} // namespace gavestan
