#pragma once

#include "ui/present/narration.h"

namespace gavestan {

/// The table as one seat sees it, in step with the desktop's. It is acted out from that seat's view alone,
/// and takes nothing from the desktop's table but its playhead.
class SeatMirror {
public:
    /// `narration` is from the viewpoint of `seat`.
    void follow(const GameUi& game, const Narration& narration, Seat seat, Playhead playhead,
                const ChosenCards& chosen = {});
    /// For when the events so far are no longer those that it has acted out.
    void forget() { m_reached.reset(); }

    const TableModel& table() const { return m_table; }

private:
    void actOut(const Narration& narration, Playhead playhead);

    TableModel m_table;
    /// Empty while the table is not laid.
    std::optional<Playhead> m_reached;
};

} // namespace gavestan
