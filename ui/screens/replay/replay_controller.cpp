#include "ui/screens/replay/replay_controller.h"

namespace gavestan {

ReplayController::ReplayController(Replay replay, Players players, TableModel& table, AnimationQueue& queue)
    : m_replay(std::move(replay)),
      m_players(std::move(players)),
      m_table(*this, table, queue),
      m_queue(queue) {
    connect(&queue, &AnimationQueue::settled, this, &ReplayController::goOn);
    connect(&queue, &AnimationQueue::waiting, this, &ReplayController::goOn);
}

void ReplayController::seek(std::size_t position) {
    m_position = std::min(position, m_replay.length());
    m_isPlaying = false;
    m_table.jumpToPresent();
    emit changed();
}

void ReplayController::stepOn() {
    m_isPlaying = false;
    const bool wasWaiting = m_queue.state() == AnimationQueue::State::Waiting;
    m_queue.skip();
    if (wasWaiting) {
        m_queue.proceed();
    } else if (m_queue.state() == AnimationQueue::State::Settled && m_position < m_replay.length()) {
        actNextMove();
    }
    emit changed();
}

void ReplayController::stepBack() {
    seek(std::max<std::size_t>(m_position, 1) - 1);
}

void ReplayController::setPlaying(bool isPlaying) {
    if (isPlaying && m_position == m_replay.length() && m_queue.state() == AnimationQueue::State::Settled) {
        seek(0);
    }
    m_isPlaying = isPlaying;
    m_hasRested = true;
    if (m_queue.state() != AnimationQueue::State::Playing) {
        goOn();
    }
    emit changed();
}

void ReplayController::setSeenBy(std::optional<Seat> seat) {
    const bool wasPlaying = m_isPlaying;
    m_seenBy = seat;
    seek(m_position);
    setPlaying(wasPlaying && m_position < m_replay.length());
}

Seat ReplayController::nearestSeat() const {
    const Seats people = m_players.peoplesChairs();
    return m_seenBy.value_or(people.empty() ? Seat{} : people.front());
}

TableFacing ReplayController::facing() const {
    TableFacing facing{.bottom = nearestSeat(), .isPlayed = false};
    if (!m_seenBy) {
        facing.openHands = allSeats(m_players.seatCount());
    }
    return facing;
}

void ReplayController::actNextMove() {
    ++m_position;
    m_hasRested = false;
    emit changed();
    m_table.actOutNewEvents();
}

void ReplayController::goOn() {
    if (m_queue.state() == AnimationQueue::State::Waiting) {
        if (m_isPlaying) {
            m_queue.proceedUnasked();
        }
        return;
    }
    m_table.showReadouts();
    m_isPlaying = m_isPlaying && m_position < m_replay.length();
    if (!m_isPlaying) {
        emit changed();
    } else if (std::exchange(m_hasRested, true)) {
        actNextMove();
    } else {
        m_queue.play({Step(timing::think)});
    }
}

} // namespace gavestan
