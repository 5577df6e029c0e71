#include "ui/replay/projector.h"

namespace gavestan {

Projector::Projector(Replay replay, Players players, TableModel& table, AnimationQueue& queue)
    : m_replay(std::move(replay)),
      m_players(std::move(players)),
      m_game(uiOf(*m_replay.record().transcript.kind)),
      m_table(table),
      m_queue(queue) {
    connect(&queue, &AnimationQueue::settled, this, &Projector::goOn);
    connect(&queue, &AnimationQueue::waiting, this, &Projector::goOn);
}

Narration Projector::narration() const {
    return {m_game, m_players,
            m_replay.view(m_position, m_seenBy ? Viewpoint::of(*m_seenBy) : Viewpoint::allCardsUp())};
}

void Projector::seek(std::size_t position) {
    m_position = std::min(position, m_replay.length());
    m_isPlaying = false;
    m_queue.clear();
    const Narration now = narration();
    m_table.log().reset(now.sentences());
    m_table.reset(m_players, seating(), now.picture());
    m_table.sayAgain(
        Narration(m_game, m_players, m_replay.view(m_position, Viewpoint::spectator())).prompt());
    showAids();
    emit changed();
}

void Projector::stepOn() {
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

void Projector::stepBack() {
    seek(std::max<std::size_t>(m_position, 1) - 1);
}

void Projector::setPlaying(bool isPlaying) {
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

void Projector::setSeenBy(std::optional<Seat> seat) {
    const bool wasPlaying = m_isPlaying;
    m_seenBy = seat;
    seek(m_position);
    setPlaying(wasPlaying && m_position < m_replay.length());
}

Seat Projector::nearestSeat() const {
    const Seats people = m_players.peoplesChairs();
    return m_seenBy.value_or(people.empty() ? Seat{} : people.front());
}

Seating Projector::seating() const {
    Seating seating{.bottom = nearestSeat(), .isPlayed = false};
    if (!m_seenBy) {
        seating.openHands = allSeats(m_players.seatCount());
    }
    return seating;
}

void Projector::showAids() {
    m_table.setAids(m_game.presenter.aids(*m_replay.view(m_position, Viewpoint::of(m_table.seating().bottom)),
                                          m_table.seating().bottom, {}));
}

void Projector::actNextMove() {
    const std::size_t shown = narration().view().eventCount;
    ++m_position;
    m_hasRested = false;
    emit changed();
    m_queue.play(narration().from(shown));
}

void Projector::goOn() {
    if (m_queue.state() == AnimationQueue::State::Waiting) {
        if (m_isPlaying) {
            m_queue.proceed();
        }
        return;
    }
    showAids();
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
