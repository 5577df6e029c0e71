#pragma once

#include "ui/present/animation_queue.h"
#include "ui/present/narration.h"

namespace gavestan {

/// A game as one table is to show it, whether it is being played or replayed.
class TableSource {
public:
    virtual ~TableSource() = default;

    virtual const GameUi& game() const = 0;
    virtual const Players& players() const = 0;
    /// The game as it stands now.
    virtual std::shared_ptr<const AnyView> view(Viewpoint viewpoint) const = 0;
    /// Whose cards the table may show.
    virtual Viewpoint viewpoint() const = 0;
    virtual TableFacing facing() const = 0;
    /// The moves that will be made for a seat without asking. Their cards show as chosen.
    virtual std::vector<AnyMove> queuedFor(Seat /*seat*/) const { return {}; }
    /// The cards that partners are pointing at.
    virtual std::vector<HeldCard> pointedAt() const { return {}; }

    /// The cards that the partners of a seat have queued, as far as its view shows their hands.
    ChosenCards queuedByPartnersOf(Seat seat, const AnyView& view) const;
};

/// Acts out one viewpoint of a game: it lays the table model, and puts the steps of new events on the queue.
class TableController {
public:
    TableController(const TableSource& source, TableModel& table, AnimationQueue& queue)
        : m_source(source), m_table(table), m_queue(queue) {}

    const GameUi& game() const { return m_source.game(); }
    TableModel& model() const { return m_table; }
    AnimationQueue& queue() const { return m_queue; }

    /// The game as the table shows it.
    Narration narration() const { return narrationFor(m_source.viewpoint()); }
    /// Says whose turn it is, in words that anybody may read.
    Phrase publicPrompt() const { return narrationFor(Viewpoint::spectator()).prompt(); }

    /// Drops whatever is under way, clears the table, and acts out the game from its first event.
    void deal();
    /// Drops whatever is under way, and shows the game as it stands, with its log.
    void jumpToPresent();
    /// Lays the table again for a new viewpoint or facing. The log and the words stay.
    void layAgain();
    /// The same, but as it was before the events that are still to be acted out.
    void layAgainAsShown();
    /// Acts out the events that have happened since the table was last brought up to date.
    void actOutNewEvents();

    /// Whether the table has been given all of the game's events, and no others.
    bool isUpToDate() const { return m_eventsShown == narration().view().eventCount; }
    bool hasHadAScene() const;
    bool hasASceneToActOut() const;
    /// Acts out the last scene again, waits on it, and comes back to the present.
    void recapLastScene();

    void showReadouts();
    void chooseCardsFor(Seat seat, const std::vector<AnyMove>& moves);

private:
    Narration narrationFor(Viewpoint viewpoint) const;
    void restartWith(const TablePicture& picture, Playhead playhead, std::vector<Phrase> log);
    void lay(const TablePicture& picture, Playhead playhead);

    const TableSource& m_source;
    TableModel& m_table;
    AnimationQueue& m_queue;
    std::size_t m_eventsShown = 0;
};

} // namespace gavestan
