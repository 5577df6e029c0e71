#pragma once

#include "core/session/replay.h"
#include "ui/present/narration.h"
#include "ui/table/animation_queue.h"

#include <QObject>

namespace gavestan {

/// Shows a finished game on the table: a record, a position in it and a viewpoint.
class Projector : public QObject {
    Q_OBJECT

public:
    Projector(Replay replay, Players players, TableModel& table, AnimationQueue& queue);

    const Replay& replay() const { return m_replay; }
    const Players& players() const { return m_players; }
    /// How many moves have been made, counting one that is being acted out.
    std::size_t position() const { return m_position; }
    bool isPlaying() const { return m_isPlaying; }
    /// Empty with all cards up.
    std::optional<Seat> seenBy() const { return m_seenBy; }
    /// The seat that has the bottom strip.
    Seat nearestSeat() const;
    Narration narration() const;

    void seek(std::size_t position);
    /// Acts out the next move, or goes on from a showdown.
    void stepOn();
    void stepBack();
    /// From the end, it starts again.
    void setPlaying(bool isPlaying);
    void setSeenBy(std::optional<Seat> seat);
    /// Until the position changes.
    void sayAside(const Phrase& aside) { m_table.sayAside(aside); }

signals:
    void changed();

private:
    Seating seating() const;
    void showAids();
    void actNextMove();
    void goOn();

    Replay m_replay;
    Players m_players;
    const GameUi& m_game;
    TableModel& m_table;
    AnimationQueue& m_queue;
    std::size_t m_position = 0;
    std::optional<Seat> m_seenBy;
    bool m_isPlaying = false;
    /// The pause between two moves is over.
    bool m_hasRested = false;
};

} // namespace gavestan
