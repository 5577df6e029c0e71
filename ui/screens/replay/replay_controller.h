#pragma once

#include "core/session/replay.h"
#include "ui/present/table_controller.h"

#include <QObject>

namespace gavestan {

/// Moves through a finished game, and has the table controller show it from a chosen viewpoint.
class ReplayController : public QObject, public TableSource {
    Q_OBJECT

public:
    ReplayController(Replay replay, Players players, TableModel& table, AnimationQueue& queue);

    const Replay& replay() const { return m_replay; }
    const GameUi& game() const override { return uiOf(*m_replay.record().transcript.kind); }
    const Players& players() const override { return m_players; }
    std::shared_ptr<const AnyView> view(Viewpoint viewpoint) const override {
        return m_replay.view(m_position, viewpoint);
    }
    Viewpoint viewpoint() const override {
        return m_seenBy ? Viewpoint::of(*m_seenBy) : Viewpoint::allCardsUp();
    }
    TableFacing facing() const override;

    /// How many moves have been made, counting one that is being acted out.
    std::size_t position() const { return m_position; }
    bool isPlaying() const { return m_isPlaying; }
    /// The seat through whose eyes the game is shown. Empty with all cards up.
    std::optional<Seat> seenBy() const { return m_seenBy; }
    /// The seat that has the bottom strip.
    Seat nearestSeat() const;
    Narration narration() const { return m_table.narration(); }

    void seek(std::size_t position);
    /// Acts out the next move, or goes on from a showdown.
    void stepOn();
    void stepBack();
    /// Playing from the end starts the game again.
    void setPlaying(bool isPlaying);
    void setSeenBy(std::optional<Seat> seat);
    /// Shows these words until the position changes.
    void sayAside(const Phrase& aside) { m_table.model().sayAside(aside); }

signals:
    void changed();

private:
    void actNextMove();
    void goOn();

    Replay m_replay;
    Players m_players;
    TableController m_table;
    AnimationQueue& m_queue;
    std::size_t m_position = 0;
    std::optional<Seat> m_seenBy;
    bool m_isPlaying = false;
    /// The pause between two moves is over.
    bool m_hasRested = false;
};

} // namespace gavestan
